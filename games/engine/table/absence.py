"""Players who time out, resign or come back. A seat is never removed: a stand-in plays it."""

from typing import Literal

from games.engine import turns
from games.engine.draft import Draft
from games.engine.events import Forfeited, MatchAborted, PlayerReturned, StandInSeated, TimedOut
from games.engine.state import State
from games.engine.table import scoring

TIMEOUTS_BEFORE_STAND_IN = 3


def time_out(draft: Draft, seat: int) -> None:
    draft.emit(TimedOut(seat))
    turns.take(draft, seat, turns.mildest(draft.state, seat))
    while draft.state.is_mid_turn:
        turns.take(draft, seat, turns.mildest(draft.state, seat))

    allowed = 1 if draft.state.strict else TIMEOUTS_BEFORE_STAND_IN
    if draft.state.is_over or draft.state.timeouts[seat] < allowed:
        return
    if draft.state.ranked:
        forfeit(draft, seat, "timeouts")
    else:
        seat_stand_in(draft, seat)


def forfeit(draft: Draft, seat: int, reason: Literal["resigned", "timeouts"]) -> None:
    draft.emit(Forfeited(seat, reason))
    seat_stand_in(draft, seat)


def is_away(state: State, seat: int) -> bool:
    return state.timeouts[seat] > 0 or seat in state.stand_ins


def note_presence(draft: Draft, seat: int) -> None:
    """Any command of a player's own clears their timeouts and dismisses the stand-in."""
    if is_away(draft.state, seat):
        draft.emit(PlayerReturned(seat))


def can_change_hands(state: State, seat: int, *, to_bot: bool) -> bool:
    """A forfeit is a result, which stays with whoever earned it. Bots never play on by themselves."""
    if state.ranked or state.strict or seat not in state.seats or seat in state.forfeits:
        return False
    leaves_a_person = any(other != seat and not state.is_played_by_bot(other) for other in state.seats)
    return not to_bot or (seat not in state.bots and leaves_a_person)


def seat_stand_in(draft: Draft, seat: int) -> None:
    if seat not in draft.state.stand_ins:
        draft.emit(StandInSeated(seat))
    state = draft.state
    teams_left = {state.team_of(other) for other in state.seats if other not in state.forfeits}
    only_bots_left = all(map(state.is_played_by_bot, state.seats))
    if only_bots_left and not state.forfeits:
        draft.emit(MatchAborted("everyone_left", state.seed))
    elif only_bots_left or len(teams_left) == 1:
        scoring.end_match(draft, early=True)
