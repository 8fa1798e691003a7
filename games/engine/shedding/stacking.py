"""Answering a pending penalty with a card: a stack, a deflection, or a card that passes it on."""

from games.engine.cards import Effect, Face
from games.engine.events import PenaltyKind
from games.engine.options import Rules
from games.engine.state import State

# What these cards do instead under `deflect`, when a penalty is pending.
DEFLECTIONS = {Effect.SKIP: Effect.PASS_PENALTY, Effect.REVERSE: Effect.RETURN_PENALTY}


def can_be_answered(rules: Rules, pending: PenaltyKind) -> bool:
    """Whether any card could answer it. What the victim holds must not show in how the table goes on."""
    if rules.box.penalties[pending].effect == Effect.DRAW_COLOR:
        return False
    can_pass = any(card.effect == "pass_penalty" for card in rules.custom_cards)
    return rules.stacking != "off" or rules.box.stacks_upward or rules.deflect or can_pass


def answers(state: State, pending: PenaltyKind, face: Face) -> bool:
    rules = state.rules
    if not can_be_answered(rules, pending):
        return False
    if face.effect == Effect.PASS_PENALTY:
        return True
    if face.effect in DEFLECTIONS:
        return rules.deflect and face.color == state.color
    if face.penalty_kind is None or face.effect == Effect.DRAW_COLOR:
        return False
    if rules.box.stacks_upward:
        return face.amount >= rules.box.penalties[pending].amount
    if face.penalty_kind == pending:
        return rules.stacking != "off"
    return rules.stacking == "any" and (face.wild or face.color == state.color)
