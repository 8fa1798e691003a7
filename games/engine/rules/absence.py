"""Players who time out, resign or come back. A seat is never removed: a stand-in plays it."""

from typing import Literal

from msgspec.structs import replace

from games.engine.cards import commonest_color
from games.engine.commands import Draw, Pass, Play, TurnMove
from games.engine.draft import Draft
from games.engine.events import Forfeited, MatchAborted, PlayerReturned, StandInSeated, TimedOut
from games.engine.rules import draw_four, scoring, turns
from games.engine.state import State

TIMEOUTS_BEFORE_STAND_IN = 3


def time_out(draft: Draft, seat: int) -> None:
    draft.emit(TimedOut(seat))
    turns.take(draft, seat, _mildest_move(draft.state, seat))
    if draft.state.drawn:
        turns.take(draft, seat, _mildest_move(draft.state, seat))

    if draft.state.is_over or draft.state.timeouts[seat] < TIMEOUTS_BEFORE_STAND_IN:
        return
    if draft.state.ranked:
        forfeit(draft, seat, "timeouts")
    else:
        _seat_stand_in(draft, seat)


def forfeit(draft: Draft, seat: int, reason: Literal["resigned", "timeouts"]) -> None:
    draft.emit(Forfeited(seat, reason))
    _seat_stand_in(draft, seat)


def note_presence(draft: Draft, seat: int) -> None:
    """Any command of a player's own clears their timeouts and dismisses the stand-in."""
    if draft.state.timeouts[seat]:
        draft.emit(PlayerReturned(seat))


def _seat_stand_in(draft: Draft, seat: int) -> None:
    if seat not in draft.state.stand_ins:
        draft.emit(StandInSeated(seat))
    state = draft.state
    sides_left = {state.side_of(other) for other in state.seats if other not in state.forfeits}
    only_bots_left = all(map(state.is_played_by_bot, state.seats))
    if only_bots_left and not state.forfeits:
        draft.emit(MatchAborted("everyone_left", state.seed))
    elif only_bots_left or len(sides_left) == 1:
        scoring.end_match(draft, early=True)


def _mildest_move(state: State, seat: int) -> TurnMove:
    color = commonest_color(state.hands[seat])

    def harshness(move: TurnMove) -> tuple[bool, bool, bool]:
        bluffs = isinstance(move, Play) and draw_four.is_bluff(state, seat, move.card)
        return not isinstance(move, Draw | Pass), bluffs, getattr(move, "color", None) not in (None, color)

    move = min(turns.allowed(state, seat), key=harshness)
    return replace(move, uno=True) if isinstance(move, Play) else move
