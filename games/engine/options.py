"""The options that a match is played under. The defaults are the official game."""

from enum import StrEnum
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import Meta, Struct, structs

MIN_SEATS = 2
MAX_SEATS = 10
MAX_TARGET = 2000
MIN_HAND_SIZE = 3
MAX_HAND_SIZE = 10
MAX_CARD_TEXT = 140

CustomEffect: TypeAlias = Literal[
    "none", "swap_hands", "target_draws_two", "everyone_draws_two", "skip_everyone", "pass_penalty"
]


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"


class CustomCard(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    effect: CustomEffect
    text: Annotated[str, Meta(max_length=MAX_CARD_TEXT)] = ""


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    target: Annotated[int, Meta(ge=0, le=MAX_TARGET)] = 500
    scoring: Literal["winner_takes", "lowest_wins"] = "winner_takes"
    hand_size: Annotated[int, Meta(ge=MIN_HAND_SIZE, le=MAX_HAND_SIZE)] = 7
    shuffle_hands: bool = False
    custom_cards: Annotated[tuple[CustomCard, ...], Meta(max_length=3)] = ()
    teams: bool = False
    play_drawn: bool = True
    draw_until_playable: bool = False
    force_play: bool = False
    draw_four: Literal["challenge", "strict", "free"] = "challenge"
    stacking: Literal["off", "same", "any"] = "off"
    jump_in: bool = False
    seven_zero: bool = False
    uno_call: Literal["catch", "penalty", "off"] = "catch"

    def without_text(self) -> "Rules":
        """These rules less the words that people wrote, which the log must not hold."""
        return structs.replace(
            self, custom_cards=tuple(CustomCard(card.effect) for card in self.custom_cards)
        )


class Conflict(NamedTuple):
    option: str
    reason: str


def gettext_noop(message: str) -> str:
    """Mark text for translation without importing Django."""
    return message


def conflicts(rules: Rules, seats: int, pace: Pace = Pace.LIVE) -> list[Conflict]:
    """List why ``rules`` cannot be played at this table.

    >>> conflicts(Rules(teams=True), seats=3)
    [Conflict(option='teams', reason='Partners need exactly four seats.')]
    """
    checks = (
        (not MIN_SEATS <= seats <= MAX_SEATS, "seats", gettext_noop("A match has 2 to 10 seats.")),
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
    )
    return [Conflict(option, reason) for broken, option, reason in checks if broken]
