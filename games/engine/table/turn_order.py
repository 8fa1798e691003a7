"""Handing on the turn, which is also when a round is found to have one seat, or no turn, left."""

from games.engine.draft import Draft
from games.engine.events import TurnBegan
from games.engine.table import scoring, time_limit


def give_turn(draft: Draft, seat: int) -> None:
    """To ``seat``, or to the next if that one is out."""
    state = draft.state
    seat = state.after(seat) if seat in state.out else seat
    if len(state.out) == len(state.seats) - 1:
        scoring.end_round(draft, winner=seat)
    elif (mover := time_limit.next_to_move(state, seat)) is None:
        scoring.end_blocked_round(draft, time_up=True)
    else:
        draft.emit(TurnBegan(mover))


def give_turn_after(draft: Draft, seat: int) -> None:
    give_turn(draft, draft.state.after(seat))
