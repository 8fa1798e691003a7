"""What a table's options mean for each card, worked out once."""

from functools import lru_cache

from games.bots.model.moves import COLOR_OF, COLORS, NO_COLOR, NOBODY, Move
from games.engine.cards import FACES, Card, is_number
from games.engine.deck import Effect, deck_for, effect_of
from games.engine.options import Rules
from games.engine.rules import effects, moving_hands, stacking

# MATCHING[top][color in force] holds the cards that may be played.
MATCHING = {
    top: [
        frozenset(
            card for card in FACES if COLOR_OF[card] in (color, NO_COLOR) or FACES[card].symbol == face.symbol
        )
        for color in range(NO_COLOR + 1)
    ]
    for top, face in FACES.items()
}
NUMBERS = frozenset(filter(is_number, FACES))

# The kinds of card that a bot tells apart.
NUMBER, SKIP, REVERSE, DRAW_TWO, WILD, DRAW_FOUR, CUSTOM_ATTACK, TRADE = KINDS = range(8)
_KINDS = {
    Effect.SKIP: SKIP,
    Effect.REVERSE: REVERSE,
    Effect.DRAW_TWO: DRAW_TWO,
    Effect.DRAW_FOUR: DRAW_FOUR,
    Effect.TARGET_DRAWS_TWO: CUSTOM_ATTACK,
    Effect.EVERYONE_DRAWS_TWO: CUSTOM_ATTACK,
    Effect.SKIP_EVERYONE: CUSTOM_ATTACK,
} | dict.fromkeys(moving_hands.EFFECTS, TRADE)


class Rulebook:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.seats = seats
        self.deck = deck_for(rules)
        self.allows_answers = stacking.options_allow_answers(rules)
        self.effects = {card: effect_of(card, rules) for card in FACES}
        self.kinds = {
            card: _KINDS.get(effect, WILD if COLOR_OF[card] == NO_COLOR else NUMBER)
            for card, effect in self.effects.items()
        }
        self.aimed = frozenset(card for card, effect in self.effects.items() if effects.needs_target(effect))
        self.plays: dict[Card, list[Move]] = {
            card: [(card, named, NOBODY) for named in (COLORS if color == NO_COLOR else [color])]
            for card, color in COLOR_OF.items()
        }
        self.sides = [(seat % 2, seat % 2 + 2) if rules.teams else (seat,) for seat in range(seats)]
        self.rivals = [[seat for seat in range(seats) if seat not in side] for side in self.sides]
        # How many seats along the turn goes, if nobody answers the card.
        self.steps = {card: self._steps(effect) for card, effect in self.effects.items()}
        self.going_again = frozenset(card for card, steps in self.steps.items() if steps % seats == 0)
        # answers[a Wild Draw Four is pending][color in force]
        self.answers = [
            [frozenset(card for card in FACES if self._answers(card, pending, color)) for color in COLORS]
            for pending in (Effect.DRAW_TWO, Effect.DRAW_FOUR)
        ]

    def _steps(self, effect: Effect) -> int:
        if effect == Effect.REVERSE:
            return 0 if self.seats == 2 else -1
        if effect in (Effect.SKIP, Effect.DRAW_TWO, Effect.DRAW_FOUR):
            return 2
        return 0 if effect == Effect.SKIP_EVERYONE else 1

    def _answers(self, card: Card, pending: Effect, color: int) -> bool:
        effect = self.effects[card]
        if effect == Effect.PASS_PENALTY:
            return True
        if effect == pending:
            return self.rules.stacking != "off"
        crosses = effect == Effect.DRAW_FOUR or (effect == Effect.DRAW_TWO and COLOR_OF[card] == color)
        return crosses and self.rules.stacking == "any"


rulebook_for = lru_cache(maxsize=64)(Rulebook)
