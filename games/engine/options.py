"""The options that a match is played under. The defaults are each edition's official game."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, cast

from msgspec import Meta, Struct, field, structs

from games.engine.edition import MAX_SEATS as MAX_SEATS
from games.engine.edition import MIN_SEATS as MIN_SEATS
from games.engine.edition import Edition
from games.engine.editions import EDITIONS
from games.engine.house_cards import CustomEffect as CustomEffect
from games.engine.house_cards import with_house_cards
from games.engine.words import gettext_noop

T = TypeVar("T")
EditionSlug = Annotated[str, Meta(extra_json_schema={"enum": list(EDITIONS)})]

MAX_TARGET = 2000
MIN_ROUNDS = 2
MAX_ROUNDS = 20
MAX_MINUTES = 60
MIN_HAND_SIZE = 3
MAX_HAND_SIZE = 10
MAX_CARD_TEXT = 140
DEFAULT_EDITION = "classic"
LENGTH_OPTIONS = ("target", "rounds", "minutes")
# Every edition takes these.
COMMON_OPTIONS = (*LENGTH_OPTIONS, "hand_size", "uno_call")


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"


class CustomCard(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    effect: CustomEffect
    text: Annotated[str, Meta(max_length=MAX_CARD_TEXT)] = ""


def edition_named(slug: str) -> Edition:
    if slug not in EDITIONS:
        raise ValueError(f"`edition` must be one of {', '.join(EDITIONS)}")
    return EDITIONS[slug]


class _LeftOut(NamedTuple):
    classic_default: Any


def _classically(default: T) -> T:
    """A default that gives way to the edition's, which is known only once every field is."""
    left_out = _LeftOut(default)
    return cast(T, field(default_factory=lambda: left_out))


class Rules(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """An option that is left out takes the edition's default."""

    target: Annotated[int, Meta(ge=0, le=MAX_TARGET)] = _classically(500)
    scoring: Literal["winner_takes", "lowest_wins"] = _classically("winner_takes")
    hand_size: Annotated[int, Meta(ge=MIN_HAND_SIZE, le=MAX_HAND_SIZE)] = _classically(7)
    shuffle_hands: bool = _classically(False)
    custom_cards: Annotated[tuple[CustomCard, ...], Meta(max_length=3)] = _classically(())
    teams: bool = _classically(False)
    play_drawn: bool = _classically(True)
    draw_until_playable: bool = _classically(False)
    force_play: bool = _classically(False)
    draw_four: Literal["challenge", "strict", "free"] = _classically("challenge")
    stacking: Literal["off", "same", "any"] = _classically("off")
    jump_in: bool = _classically(False)
    seven_zero: bool = _classically(False)
    uno_call: Literal["catch", "penalty", "off"] = _classically("catch")
    multi_play: bool = _classically(False)
    deflect: bool = _classically(False)
    number_finish: bool = _classically(False)
    play_on: bool = _classically(False)
    edition: EditionSlug = DEFAULT_EDITION
    rounds: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = 0
    minutes: Annotated[int, Meta(ge=0, le=MAX_MINUTES)] = 0

    def __post_init__(self) -> None:
        defaults = edition_named(self.edition).defaults
        for name, value in structs.asdict(self).items():
            if isinstance(value, _LeftOut):
                structs.force_setattr(self, name, defaults.get(name, value.classic_default))

    @cached_property
    def box(self) -> Edition:
        """The edition, with its cards as these options make them."""
        return with_house_cards(
            EDITIONS[self.edition],
            seven_zero=self.seven_zero,
            shuffle_hands=self.shuffle_hands,
            customs=tuple(card.effect for card in self.custom_cards),
        )

    @cached_property
    def in_force(self) -> "Rules":
        """These options, with those that always hold in the edition."""
        return structs.replace(self, **self.box.always)

    @property
    def is_for_points(self) -> bool:
        """Otherwise the match is one round, and that round's winner wins it."""
        return self.target > 0 or self.rounds > 0

    def without_text(self) -> "Rules":
        """These rules less the words that people wrote, which the log must not hold."""
        return structs.replace(
            self, custom_cards=tuple(CustomCard(card.effect) for card in self.custom_cards)
        )


OPTION_NAMES = tuple(name for name in Rules.__struct_fields__ if name != "edition")


def options_of(edition: Edition) -> list[str]:
    """The options that a table of ``edition`` may set."""
    return [name for name in OPTION_NAMES if name in COMMON_OPTIONS or name in edition.options]


class Conflict(NamedTuple):
    option: str
    sentence: str
    details: Mapping[str, object] = {}

    def reason(self) -> str:
        """In English."""
        return self.sentence % self.details


def conflicts(rules: Rules, seats: int, pace: Pace = Pace.LIVE) -> list[Conflict]:
    """List why ``rules`` cannot be played at this table.

    >>> [conflict.reason() for conflict in conflicts(Rules(edition="dos", teams=True), seats=5)][:2]
    ['Dos is for 2 to 4 seats.', 'Dos does not take the option “teams”.']
    """
    checks = (
        (rules.teams and seats != 4, "teams", gettext_noop("Partners need exactly four seats.")),
        (
            rules.teams and rules.scoring == "lowest_wins",
            "teams",
            gettext_noop("Partners cannot be combined with lowest-wins scoring."),
        ),
        (
            rules.draw_until_playable and not rules.play_drawn,
            "draw_until_playable",
            gettext_noop("Drawing until playable needs the drawn card to be playable at once."),
        ),
        (
            rules.force_play and not rules.play_drawn,
            "force_play",
            gettext_noop("Forced play needs the drawn card to be playable at once."),
        ),
        (rules.jump_in and pace != Pace.LIVE, "jump_in", gettext_noop("Jump-in works only in live play.")),
        (
            rules.minutes > 0 and pace != Pace.LIVE,
            "minutes",
            gettext_noop("A time limit works only in live play."),
        ),
        (
            0 < rules.rounds < MIN_ROUNDS,
            "rounds",
            gettext_noop("A set number of rounds is 2 to 20. For one round, play to 0 points."),
        ),
        (
            rules.play_on and rules.is_for_points,
            "play_on",
            gettext_noop("Playing on for places needs a match of one round."),
        ),
        (
            rules.play_on and rules.teams,
            "play_on",
            gettext_noop("Playing on for places cannot be combined with partners."),
        ),
    )
    between_options = [Conflict(option, sentence) for broken, option, sentence in checks if broken]
    return [*_conflicts_with_edition(rules, seats), *between_options]


def _conflicts_with_edition(rules: Rules, seats: int) -> Iterator[Conflict]:
    edition, classic = EDITIONS[rules.edition], Rules()
    if not MIN_SEATS <= seats <= edition.max_seats:
        # Marked for translation where it is shown, since it needs a plural form.
        sentence = "%(edition)s is for 2 to %(most)d seats."
        yield Conflict("seats", sentence, {"edition": edition.name, "most": edition.max_seats})
    taken = options_of(edition)
    for name in OPTION_NAMES:
        value, choices = getattr(rules, name), edition.choices.get(name)
        details = {"edition": edition.name, "option": name}
        if name not in taken and value != getattr(classic, name):
            yield Conflict(name, gettext_noop("%(edition)s does not take the option “%(option)s”."), details)
        elif choices is not None and value not in choices:
            sentence = gettext_noop("In %(edition)s, “%(option)s” must be one of %(choices)s.")
            yield Conflict(name, sentence, details | {"choices": ", ".join(map(str, choices))})
