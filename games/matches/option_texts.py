"""The rule options in words, for the new table page and for reading the rules in force."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from games.engine.cards import Card
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class OptionText(NamedTuple):
    label: "StrOrPromise"
    help: "StrOrPromise"
    choices: "dict[str, StrOrPromise]" = {}


OPTIONS = {
    "target": OptionText(_("Points to win"), _("The match ends when someone gets there. 0 plays one round.")),
    "hand_size": OptionText(_("Cards dealt"), _("How many each player starts a round with.")),
    "scoring": OptionText(
        _("Scoring"),
        _("A round's winner scores everyone's cards, or each player adds their own and hopes to stay low."),
        {"winner_takes": _("Winner takes all"), "lowest_wins": _("Lowest total wins")},
    ),
    "teams": OptionText(_("Partners"), _("Two against two. Partners sit opposite and score together.")),
    "stacking": OptionText(
        _("Stacking"),
        _("Answer a Draw Two or Wild Draw Four with one of your own, and the whole penalty moves on."),
        {"off": _("Off"), "same": _("Same kind only"), "any": _("Mixed kinds too")},
    ),
    "jump_in": OptionText(
        _("Jump-in"), _("Holding the exact twin of a top number card? Play it out of turn.")
    ),
    "seven_zero": OptionText(_("Seven-zero"), _("A 7 swaps hands with anyone. A 0 passes every hand along.")),
    "draw_four": OptionText(
        _("Wild Draw Four"),
        _("Playing it while you hold the color in force is a bluff. Bluffs can be risky, refused or fine."),
        {
            "challenge": _("Bluffs can be challenged"),
            "strict": _("No bluffing"),
            "free": _("Play it any time"),
        },
    ),
    "uno_call": OptionText(
        _("Forgetting UNO"),
        _("What happens to a player who goes down to one card without calling."),
        {"catch": _("Two cards if caught"), "penalty": _("Always two cards"), "off": _("Nothing")},
    ),
    "play_drawn": OptionText(
        _("Play a drawn card"),
        _("When on, a drawn card that fits may be played at once. When off, drawing ends the turn."),
    ),
    "draw_until_playable": OptionText(_("Draw until playable"), _("Keep drawing until a card fits.")),
    "force_play": OptionText(_("Forced play"), _("Whoever can play must, even a card just drawn.")),
    "multi_play": OptionText(_("Several at once"), _("Play any number of cards of one number in a turn.")),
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


def describe(rules: Rules) -> list[RuleLine]:
    """The length of the match, then everything that differs from the official game."""
    length = (
        gettext("To %(points)d points") % {"points": rules.target} if rules.target else gettext("One round")
    )
    lines = [RuleLine(length, "")]
    for name, text in OPTIONS.items():
        value = getattr(rules, name)
        if name != "target" and value != getattr(Rules(edition=rules.edition), name):
            setting = gettext("Off") if value is False else text.choices.get(value, value)
            lines.append(
                RuleLine(str(text.label) if value is True else f"{text.label}: {setting}", str(text.help))
            )
    return lines + [
        RuleLine(str(CUSTOM_EFFECTS[custom.effect]), custom.text, card)
        for card, custom in zip(CUSTOM_WILDS, rules.custom_cards, strict=False)
    ]
