"""The rule options in words, for the new table page and for reading the rules in force."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from django.utils.text import get_text_list
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from games.engine.cards import Card
from games.engine.edition import Edition
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import DEFAULT_EDITION, LENGTH_OPTIONS, Conflict, Rules
from groundwork.lists import with_commas

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class OptionText(NamedTuple):
    label: "StrOrPromise"
    help: "StrOrPromise"
    choices: "dict[str, StrOrPromise]" = {}


# Labels hold in every edition. For the rest, ask `text_of`.
OPTIONS = {
    "target": OptionText(
        _("Points to play to"), _("The match ends when any score gets there. 0 plays one round.")
    ),
    "rounds": OptionText(_("Number of rounds"), _("The best score after exactly that many wins.")),
    "minutes": OptionText(
        _("Time limit in minutes"),
        _("Then everyone has one last turn, and the lightest hand wins the round."),
    ),
    "hand_size": OptionText(_("Cards dealt"), _("How many each player starts a round with.")),
    "scoring": OptionText(
        _("Scoring"),
        _("A round's winner scores everyone's cards, or each player adds their own and hopes to stay low."),
        {"winner_takes": _("Winner takes all"), "lowest_wins": _("Lowest total wins")},
    ),
    "teams": OptionText(_("Partners"), _("Two against two. Partners sit opposite and score together.")),
    "stacking": OptionText(
        _("Stacking"),
        _("Answer a card that makes you draw with one of your own, and the whole penalty moves on."),
        {"off": _("Off"), "same": _("Same kind only"), "any": _("Mixed kinds too")},
    ),
    "jump_in": OptionText(
        _("Jump-in"), _("Holding the exact twin of a top number card? Play it out of turn.")
    ),
    "seven_zero": OptionText(_("Seven-zero"), _("A 7 swaps hands with anyone. A 0 passes every hand along.")),
    "draw_four": OptionText(
        _("Bluffing"),
        # Translators: %(limited)s is the name of a card, or of several joined by "or".
        _("It is a bluff to play %(limited)s while you hold the color in force."),
        {
            "challenge": _("Bluffs can be challenged"),
            "strict": _("No bluffing"),
            "free": _("Bluff freely"),
        },
    ),
    "uno_call": OptionText(
        _("Forgetting the call"),
        _("What happens to a player who should call “%(call)s” and does not."),
        {"catch": _("Two cards if caught"), "penalty": _("Always two cards"), "off": _("Nothing")},
    ),
    "play_drawn": OptionText(
        _("Play a drawn card"),
        _("When on, a drawn card that fits may be played at once. When off, drawing ends the turn."),
    ),
    "draw_until_playable": OptionText(_("Draw until playable"), _("Keep drawing until a card fits.")),
    "force_play": OptionText(_("Forced play"), _("Whoever can play must, even a card just drawn.")),
    "multi_play": OptionText(
        _("Several at once"), _("Play as many cards of one number as you like in a turn.")
    ),
    "deflect": OptionText(
        _("Deflect"), _("A Skip of the color in force passes a penalty on. A Reverse sends it back.")
    ),
    "number_finish": OptionText(_("Finish on a number"), _("Your last card has to be a number.")),
    "play_on": OptionText(
        _("Play on"), _("When someone goes out, the rest play on for their places. For one round only.")
    ),
    "shuffle_hands": OptionText(
        _("Shuffle Hands card"), _("One extra wild: all hands are gathered, shuffled and dealt out again.")
    ),
}

_MISSED_CALL_WITH_LAUNCHER: "dict[str, StrOrPromise]" = {
    "catch": _("Two presses if caught"),
    "penalty": _("Always two presses"),
    "off": _("Nothing"),
}

CUSTOM_EFFECTS = {
    "none": _("Your own rule"),
    "swap_hands": _("Swap hands with anyone"),
    "target_draws_two": _("Anyone you pick draws two"),
    "everyone_draws_two": _("Everyone else draws two"),
    "skip_everyone": _("Skip everyone and go again"),
    "pass_penalty": _("Pass a penalty on"),
}


class RuleLine(Struct):
    title: str
    detail: str
    card: Card | None = None


def text_of(name: str, edition: Edition) -> OptionText:
    label, help_text, choices = OPTIONS[name]
    if name == "uno_call" and edition.launcher:
        choices = _MISSED_CALL_WITH_LAUNCHER
    limited = [gettext(face.name) for face in edition.printed.values() if face.limited]
    details = {"call": gettext(edition.call), "limited": get_text_list([*limited])}
    return OptionText(label, str(help_text) % details, choices)


def describe(rules: Rules) -> list[RuleLine]:
    """The edition unless it is the classic one, the length of the match, and whatever is not official."""
    box = rules.box
    edition = [RuleLine(gettext(box.name), gettext(box.summary))] if box.slug != DEFAULT_EDITION else []
    customs = [
        RuleLine(str(CUSTOM_EFFECTS[custom.effect]), custom.text, card)
        for card, custom in zip(CUSTOM_WILDS, rules.custom_cards, strict=False)
    ]
    return [*edition, _length(rules), *_changed_options(rules), *customs]


def changes_in(rules: Rules) -> list[RuleLine]:
    """How play differs from the edition's official game."""
    official = Rules(edition=rules.edition)
    is_official_length = all(getattr(rules, name) == getattr(official, name) for name in LENGTH_OPTIONS)
    return [*([] if is_official_length else [_length(rules)]), *_changed_options(rules)]


def sentence_for(conflict: Conflict, edition: Edition) -> str:
    """In the reader's language, with an option's key and values as the API has them."""
    if conflict.option == "seats":
        sentence = ngettext(
            "%(edition)s is for 2 to %(most)d seat.",
            "%(edition)s is for 2 to %(most)d seats.",
            edition.max_seats,
        )
    else:
        sentence = gettext(conflict.sentence)
    return sentence % {**conflict.details, "edition": gettext(edition.name)}


def reason_for(conflict: Conflict, edition: Edition) -> str:
    """The same in the words of the form."""
    details = dict(conflict.details)
    if conflict.option == "custom_cards":
        details["option"] = gettext("Custom wilds")
    elif conflict.option in OPTIONS:
        text = text_of(conflict.option, edition)
        allowed = edition.choices.get(conflict.option, ())
        details["option"] = text.label
        details["choices"] = with_commas(str(text.choices.get(value, value)) for value in allowed)
    return sentence_for(conflict._replace(details=details), edition)


def length_of(rules: Rules) -> str:
    """A time limit comes on top of the rounds or the target: the match ends at whichever is first."""
    rounds, minutes = rules.rounds, rules.minutes
    if minutes and rounds:
        words = ngettext(
            "%(rounds)d rounds, in %(minutes)d minute at most",
            "%(rounds)d rounds, in %(minutes)d minutes at most",
            minutes,
        )
    elif minutes and rules.target:
        words = ngettext(
            "%(minutes)d minute, or to %(points)d points",
            "%(minutes)d minutes, or to %(points)d points",
            minutes,
        )
    elif minutes:
        words = ngettext(
            "One round, of %(minutes)d minute at most", "One round, of %(minutes)d minutes at most", minutes
        )
    elif rounds:
        words = ngettext("%(rounds)d round", "%(rounds)d rounds", rounds)
    else:
        words = (
            ngettext("To %(points)d point", "To %(points)d points", rules.target)
            if rules.target
            else gettext("One round")
        )
    return words % {"rounds": rounds, "minutes": minutes, "points": rules.target}


def _length(rules: Rules) -> RuleLine:
    when_up = gettext("When time is up, everyone has one last turn, and the lightest hand wins the round.")
    return RuleLine(length_of(rules), when_up if rules.minutes else "")


def _changed_options(rules: Rules) -> Iterator[RuleLine]:
    official = Rules(edition=rules.edition)
    for name in OPTIONS:
        if name not in LENGTH_OPTIONS and (value := getattr(rules, name)) != getattr(official, name):
            text = text_of(name, rules.box)
            setting = gettext("Off") if value is False else text.choices.get(value, value)
            title = gettext("%(option)s: %(setting)s") % {"option": text.label, "setting": setting}
            yield RuleLine(str(text.label) if value is True else title, str(text.help))
