"""Answering a pending penalty with a card: a stack, or a custom card that passes it on."""

from games.engine.cards import FACES, Card
from games.engine.deck import Effect, effect_of
from games.engine.events import PenaltyKind
from games.engine.options import Rules
from games.engine.state import State


def options_allow_answers(rules: Rules) -> bool:
    return rules.stacking != "off" or any(card.effect == "pass_penalty" for card in rules.custom_cards)


def answers(state: State, pending: PenaltyKind, card: Card) -> bool:
    effect = effect_of(card, state.rules)
    if effect == Effect.PASS_PENALTY:
        return True
    if effect == Effect(pending):
        return state.rules.stacking != "off"
    if state.rules.stacking != "any":
        return False
    return effect == Effect.DRAW_FOUR or (effect == Effect.DRAW_TWO and FACES[card].color == state.color)
