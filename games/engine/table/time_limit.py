"""A match of so many minutes. The engine has no clock, so the server says when they are up.

Each seat is then owed one last turn, which it uses by playing or drawing of its own choice. A Skip, a
Reverse or a penalty can change the order of those turns, but takes none away and adds none.
"""

from games.engine.draft import Draft
from games.engine.events import TimeCalled
from games.engine.refusals import Refusal
from games.engine.state import Phase, State
from games.engine.table import scoring


def is_running(state: State) -> bool:
    """From the first deal until time is called. A pause only holds it."""
    return state.rules.minutes > 0 and state.round > 0 and state.last_turns is None and not state.is_over


def check_call(state: State) -> Refusal | None:
    if state.paused:
        return Refusal.PAUSED
    return None if is_running(state) else Refusal.NO_TIME_TO_CALL


def call_time(draft: Draft) -> None:
    state = draft.state
    if state.phase == Phase.BETWEEN_ROUNDS:
        # A fresh deal with one turn each would be a lottery.
        draft.emit(TimeCalled(()))
        scoring.end_match(draft, early=False)
    else:
        draft.emit(TimeCalled(tuple(seat for seat in state.seats_in if not _is_finishing(state, seat))))


def check_may_play(state: State, seat: int) -> Refusal | None:
    may_play = state.last_turns is None or seat in state.last_turns or _is_finishing(state, seat)
    return None if may_play else Refusal.LAST_TURN_TAKEN


def next_to_move(state: State, seat: int) -> int | None:
    """Who moves when play reaches ``seat``. Nobody, once all have had their last turn."""
    if state.last_turns is None or _is_answer_awaited(state):
        return seat
    onward = (state.after(seat, steps) for steps in state.seats)
    return next((other for other in onward if other in state.last_turns), None)


def _is_finishing(state: State, seat: int) -> bool:
    return seat == state.turn and state.is_mid_turn


def _is_answer_awaited(state: State) -> bool:
    """A seat that has had its last turn still takes or challenges a penalty, and spins a roulette."""
    return bool(state.penalty or (state.top and state.colors and not state.color))
