"""Handing on the turn, which is also when a round is found to have one seat left."""

from games.engine.draft import Draft
from games.engine.events import TurnBegan
from games.engine.table import scoring


def give_turn(draft: Draft, seat: int) -> None:
    """To ``seat``, or to the next if that one is out."""
    state = draft.state
    seat = state.after(seat) if seat in state.out else seat
    if len(state.out) == len(state.seats) - 1:
        scoring.end_round(draft, winner=seat)
    else:
        draft.emit(TurnBegan(seat))


def give_turn_after(draft: Draft, seat: int) -> None:
    give_turn(draft, draft.state.after(seat))
