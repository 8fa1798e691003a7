"""Which cards may go on the pile."""

from games.engine.cards import FACES, Card, is_wild
from games.engine.refusals import Refusal
from games.engine.rules import draw_four, stacking
from games.engine.state import State


def check_card(state: State, seat: int, card: Card) -> Refusal | None:
    if state.penalty:
        if not stacking.answers(state, state.penalty.kind, card):
            return Refusal.PENALTY_PENDING
    elif not _matches_top(state, card):
        return Refusal.CARD_DOES_NOT_MATCH
    return Refusal.BLUFF_FORBIDDEN if draw_four.forbids(state, seat, card) else None


def is_playable(state: State, seat: int, card: Card) -> bool:
    return check_card(state, seat, card) is None


def _matches_top(state: State, card: Card) -> bool:
    face = FACES[card]
    return is_wild(card) or face.color == state.color or face.symbol == FACES[state.discard[-1]].symbol
