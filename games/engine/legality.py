"""The one check behind both "may I" (``legal_moves``) and "do it" (``decide``)."""

from games.engine import commands as cmd
from games.engine.options import Pace
from games.engine.refusals import Refusal
from games.engine.rules import turns, uno_call
from games.engine.state import Phase, State


def check(state: State, seat: int, command: cmd.SeatCommand, *, own: bool = True) -> Refusal | None:
    """Why ``seat`` may not do this. ``own`` is false when the server acts for the seat."""
    if state.is_over:
        return Refusal.MATCH_OVER
    if own and seat in state.forfeits:
        return Refusal.FORFEITED
    if isinstance(command, cmd.TableCommand):
        return _check_table_command(state, seat, command)
    if refusal := _check_in_play(state):
        return refusal
    match command:
        case cmd.CallUno():
            return uno_call.check_call(state, seat)
        case cmd.Catch(target):
            return uno_call.check_catch(state, seat, target)
        case _:
            return turns.check(state, seat, command)


def check_server(state: State, command: cmd.ServerCommand) -> Refusal | None:
    if isinstance(command, cmd.Annul):
        counts = state.ranked and state.phase == Phase.FINISHED and not state.annulled
        return None if counts else Refusal.NOTHING_TO_ANNUL
    if state.is_over:
        return Refusal.MATCH_OVER
    match command:
        case cmd.Abort():
            return None
        case cmd.EndPause():
            return None if state.paused else Refusal.NOT_PAUSED
        case cmd.Deal() if state.paused:
            return Refusal.PAUSED
        case cmd.Deal():
            return Refusal.ROUND_IN_PROGRESS if state.phase == Phase.PLAYING else None
        case cmd.AdvanceWindow():
            return _check_in_play(state) or (
                None if uno_call.holds_up_play(state) else Refusal.NOTHING_TO_CATCH
            )
        case cmd.TimeOut() | cmd.ExtendClock():
            return _check_in_play(state) or (
                Refusal.UNO_WINDOW_OPEN if uno_call.holds_up_play(state) else None
            )


def legal_moves(state: State, seat: int, *, own: bool = True) -> list[cmd.Move]:
    """Every move that ``seat`` may make now, each once and without ``uno``."""
    if _check_in_play(state) or (own and seat in state.forfeits):
        return []
    calls: list[cmd.Move] = [cmd.CallUno(), cmd.Catch(state.window.seat)] if state.window else []
    return [*turns.allowed(state, seat), *(call for call in calls if not check(state, seat, call, own=own))]


def _check_in_play(state: State) -> Refusal | None:
    if state.paused:
        return Refusal.PAUSED
    return None if state.phase == Phase.PLAYING else Refusal.NO_ROUND


def _check_table_command(state: State, seat: int, command: cmd.TableCommand) -> Refusal | None:
    match command:
        case cmd.AddEntropy() if state.round or state.entropy[seat]:
            return Refusal.ENTROPY_CLOSED
        case cmd.TakeSeat() if seat not in state.stand_ins:
            return Refusal.NO_STAND_IN
        case cmd.Pause() if state.ranked or state.pace != Pace.LIVE:
            return Refusal.CANNOT_PAUSE
        case cmd.Pause() if state.paused:
            return Refusal.PAUSED
        case cmd.Resume() if not state.paused:
            return Refusal.NOT_PAUSED
        case _:
            return None
