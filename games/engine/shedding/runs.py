"""Multi-play: several cards of one number in a turn, each but the last promising another."""

from games.engine.cards import Face
from games.engine.draft import Draft
from games.engine.refusals import Refusal
from games.engine.shedding import penalties
from games.engine.state import State


def check_promise(state: State, seat: int, face: Face) -> Refusal | None:
    if not state.rules.multi_play:
        return Refusal.NO_MULTI_PLAY
    if not face.numbers:
        return Refusal.RUN_NEEDS_NUMBER
    if seat == state.turn and state.drawn:
        return Refusal.ONLY_DRAWN_CARD
    held = sum(state.faces[card].symbol == face.symbol for card in state.hands[seat])
    return None if held > 1 else Refusal.NOTHING_TO_FOLLOW


def go_on(draft: Draft, seat: int, face: Face) -> None:
    """Penalties add up along a run. Any other effect is the last card's alone."""
    if face.penalty_kind:
        draft.emit(penalties.grown_by(draft.state, face, draft.state.after(seat)))
