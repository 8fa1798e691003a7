"""Which cards may go on the pile."""

from games.engine.cards import Card
from games.engine.refusals import Refusal
from games.engine.shedding import bluffing, stacking
from games.engine.state import State


def check_card(state: State, seat: int, card: Card) -> Refusal | None:
    """Whether ``card`` fits the pile. It need not be in the hand yet."""
    faces = state.faces
    face, top = faces[card], faces[state.discard[-1]]
    if state.progress.in_run:
        return None if face.symbol == top.symbol else Refusal.RUN_UNFINISHED
    if state.penalty:
        if not stacking.answers(state, state.penalty.kind, face):
            return Refusal.PENALTY_PENDING
    elif not (face.wild or face.color == state.color or face.symbol == top.symbol):
        return Refusal.CARD_DOES_NOT_MATCH
    return Refusal.BLUFF_FORBIDDEN if bluffing.forbids(state, seat, card) else None


def check_held_card(state: State, seat: int, card: Card) -> Refusal | None:
    if refusal := check_card(state, seat, card):
        return refusal
    if state.rules.number_finish and len(state.hands[seat]) == 1 and not state.faces[card].numbers:
        return Refusal.MUST_END_ON_NUMBER
    return None
