"""What a table's options mean for each card, worked out once."""

from functools import lru_cache

from games.bots.classic.model.cards import FACES, is_number
from games.bots.classic.model.moves import COLOR_OF, COLORS, NO_COLOR, NOBODY, Move
from games.engine.cards import Card, Effect
from games.engine.editions.classic import WILD_DRAW_FOUR
from games.engine.options import COMMON_OPTIONS, Rules
from games.engine.shedding import effects, moving_hands, stacking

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
# In the other colors.
SAME_SYMBOL = {
    card: frozenset(other for other in MATCHING[card][NO_COLOR] if COLOR_OF[other] not in (color, NO_COLOR))
    for card, color in COLOR_OF.items()
}

# The kinds of card that a bot tells apart.
NUMBER, SKIP, REVERSE, DRAW_TWO, WILD, DRAW_FOUR, CUSTOM_ATTACK, TRADE = KINDS = range(8)
_KINDS = {
    Effect.SKIP: SKIP,
    Effect.REVERSE: REVERSE,
    Effect.PENALTY: DRAW_TWO,
    Effect.TARGET_DRAWS: CUSTOM_ATTACK,
    Effect.EVERYONE_DRAWS: CUSTOM_ATTACK,
    Effect.SKIP_EVERYONE: CUSTOM_ATTACK,
} | dict.fromkeys(moving_hands.EFFECTS, TRADE)

# Any other option, and so any later one, must be at its default.
_MODELLED_OPTIONS = (
    *COMMON_OPTIONS,
    "scoring",
    "shuffle_hands",
    "custom_cards",
    "teams",
    "play_drawn",
    "draw_until_playable",
    "force_play",
    "draw_four",
    "stacking",
    "jump_in",
    "seven_zero",
)


@lru_cache(maxsize=64)
def is_modelled(rules: Rules) -> bool:
    return rules == Rules(**{name: getattr(rules, name) for name in _MODELLED_OPTIONS})


class Rulebook:
    def __init__(self, rules: Rules, seats: int) -> None:
        self.rules = rules
        self.seats = seats
        self.deck = rules.box.decks["light"]
        self.allows_answers = stacking.can_be_answered(rules, "draw_two")
        self.effects = {card: face.effect for card, face in rules.box.printed.items()}
        self.kinds = {
            card: _KINDS.get(effect, WILD if COLOR_OF[card] == NO_COLOR else NUMBER)
            for card, effect in self.effects.items()
        } | {WILD_DRAW_FOUR: DRAW_FOUR}
        self.aimed = frozenset(card for card, effect in self.effects.items() if effect in effects.AIMED)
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
            for pending in (DRAW_TWO, DRAW_FOUR)
        ]

    def _steps(self, effect: Effect) -> int:
        if effect == Effect.REVERSE:
            return 0 if self.seats == 2 else -1
        if effect in (Effect.SKIP, Effect.PENALTY):
            return 2
        return 0 if effect == Effect.SKIP_EVERYONE else 1

    def _answers(self, card: Card, pending: int, color: int) -> bool:
        kind = self.kinds[card]
        if self.effects[card] == Effect.PASS_PENALTY:
            return True
        if kind == pending:
            return self.rules.stacking != "off"
        crosses = kind == DRAW_FOUR or (kind == DRAW_TWO and COLOR_OF[card] == color)
        return crosses and self.rules.stacking == "any"


rulebook_for = lru_cache(maxsize=64)(Rulebook)
