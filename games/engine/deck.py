"""Which cards are in the deck under a set of rules, and what each one does."""

from enum import StrEnum

from games.engine.cards import CUSTOM_WILDS, FACES, WILD, WILD_DRAW_FOUR, WILD_SHUFFLE_HANDS, Card, Cards
from games.engine.options import Rules


class Effect(StrEnum):
    NONE = "none"
    SKIP = "skip"
    REVERSE = "reverse"
    DRAW_TWO = "draw_two"
    DRAW_FOUR = "draw_four"
    SWAP_HANDS = "swap_hands"
    ROTATE_HANDS = "rotate_hands"
    SHUFFLE_HANDS = "shuffle_hands"
    TARGET_DRAWS_TWO = "target_draws_two"
    EVERYONE_DRAWS_TWO = "everyone_draws_two"
    SKIP_EVERYONE = "skip_everyone"
    PASS_PENALTY = "pass_penalty"


_PRINTED_EFFECTS = {
    "S": Effect.SKIP,
    "R": Effect.REVERSE,
    "D": Effect.DRAW_TWO,
    WILD_DRAW_FOUR: Effect.DRAW_FOUR,
    WILD_SHUFFLE_HANDS: Effect.SHUFFLE_HANDS,
}
_SEVEN_ZERO_EFFECTS = {"7": Effect.SWAP_HANDS, "0": Effect.ROTATE_HANDS}

_CLASSIC_DECK = (
    tuple(card for card, face in FACES.items() if face.color for _ in range(1 if face.symbol == "0" else 2))
    + (WILD,) * 4
    + (WILD_DRAW_FOUR,) * 4
)


def deck_for(rules: Rules) -> Cards:
    """The deck in the order that every shuffle starts from.

    >>> len(deck_for(Rules())), deck_for(Rules())[:4]
    (108, ('R0', 'R1', 'R1', 'R2'))
    """
    return _CLASSIC_DECK + (WILD_SHUFFLE_HANDS,) * rules.shuffle_hands + tuple(_custom_effects(rules))


def effect_of(card: Card, rules: Rules) -> Effect:
    if card in CUSTOM_WILDS:
        return _custom_effects(rules).get(card, Effect.NONE)
    symbol = FACES[card].symbol
    if rules.seven_zero and symbol in _SEVEN_ZERO_EFFECTS:
        return _SEVEN_ZERO_EFFECTS[symbol]
    return _PRINTED_EFFECTS.get(symbol, Effect.NONE)


def _custom_effects(rules: Rules) -> dict[Card, Effect]:
    return {
        card: Effect(custom.effect) for card, custom in zip(CUSTOM_WILDS, rules.custom_cards, strict=False)
    }
