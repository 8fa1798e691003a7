"""The one check behind both "may I" (``legal_moves``) and "do it" (``decide``)."""

from games.engine import commands as cmd
from games.engine import turns
from games.engine.options import Pace
from games.engine.refusals import Refusal
from games.engine.state import Phase, State
from games.engine.table import absence, time_limit, uno_call

_TABLE_COMMANDS: dict[str, cmd.TableCommand] = {
    "add_entropy": cmd.AddEntropy(""),
    "pause": cmd.Pause(),
    "resume": cmd.Resume(),
    "take_seat": cmd.TakeSeat(),
    "resign": cmd.Resign(),
}


def check(state: State, seat: int, command: cmd.SeatCommand, *, own: bool = True) -> Refusal | None:
    """Why ``seat`` may not do this. ``own`` is false when the server acts for the seat."""
    if isinstance(command, cmd.TurnMove) and (refusal := turns.check_belongs(state, command)):
        return refusal
    if refusal := _check_takes_part(state, seat, own=own):
        return refusal
    if isinstance(command, cmd.TableCommand):
        return _check_table_command(state, seat, command)
    if refusal := _check_in_play(state):
        return refusal
    if seat in state.out:
        return Refusal.SEAT_IS_OUT
    match command:
        case cmd.CallUno():
            return uno_call.check_call(state, seat)
        case cmd.Catch(target):
            return uno_call.check_catch(state, seat, target)
        case _:
            return turns.check(state, seat, command)


def check_server(state: State, command: cmd.ServerCommand) -> Refusal | None:
    if isinstance(command, cmd.Annul):
        counts = (state.ranked or state.counts) and state.phase == Phase.FINISHED and not state.annulled
        return None if counts else Refusal.NOTHING_TO_ANNUL
    if state.is_over:
        return Refusal.MATCH_OVER
    match command:
        case cmd.Abort():
            return None
        case cmd.EndPause():
            return None if state.paused else Refusal.NOT_PAUSED
        case cmd.Deal():
            return _check_deal(state)
        case cmd.CallTime():
            return time_limit.check_call(state)
        case cmd.AdvanceWindow():
            return _check_in_play(state) or (
                None if uno_call.holds_up_play(state) else Refusal.NOTHING_TO_CATCH
            )
        case cmd.SeatStandIn() | cmd.HandOver():
            return _check_replacement(state, command)
        case cmd.TimeOut() | cmd.ExtendClock():
            return _check_in_play(state) or (
                Refusal.UNO_WINDOW_OPEN if uno_call.holds_up_play(state) else None
            )


def legal_moves(state: State, seat: int, *, own: bool = True) -> list[cmd.Move]:
    """Every move that ``seat`` may make now, each once and without ``uno``."""
    if _check_in_play(state) or seat in state.out or (own and seat in state.forfeits):
        return []
    if not state.window:
        return [*turns.allowed(state, seat)]
    calls: list[cmd.Move] = [cmd.CallUno(), cmd.Catch(state.window.seat)]
    return [*turns.allowed(state, seat), *(call for call in calls if not check(state, seat, call, own=own))]


def legal_table_commands(state: State, seat: int) -> list[str]:
    """The types of the commands, other than moves, that ``seat`` may send now."""
    if _check_takes_part(state, seat, own=True):
        return []
    return [
        name for name, command in _TABLE_COMMANDS.items() if not _check_table_command(state, seat, command)
    ]


def _check_takes_part(state: State, seat: int, *, own: bool) -> Refusal | None:
    if state.is_over:
        return Refusal.MATCH_OVER
    return Refusal.FORFEITED if own and seat in state.forfeits else None


def _check_deal(state: State) -> Refusal | None:
    if state.paused:
        return Refusal.PAUSED
    return Refusal.ROUND_IN_PROGRESS if state.phase == Phase.PLAYING else None


def _check_in_play(state: State) -> Refusal | None:
    if state.paused:
        return Refusal.PAUSED
    return None if state.phase == Phase.PLAYING else Refusal.NO_ROUND


def _check_replacement(state: State, command: cmd.SeatStandIn | cmd.HandOver) -> Refusal | None:
    seat = command.seat
    if isinstance(command, cmd.HandOver):
        return None if absence.can_change_hands(state, seat, to_bot=command.bot) else Refusal.SEAT_NOT_FREE
    is_awaited = seat == state.turn and not state.ranked and not state.is_played_by_bot(seat)
    return _check_in_play(state) or (None if is_awaited else Refusal.NOT_YOUR_TURN)


def _check_table_command(state: State, seat: int, command: cmd.TableCommand) -> Refusal | None:
    match command:
        case cmd.AddEntropy() if state.round or state.entropy[seat]:
            return Refusal.ENTROPY_CLOSED
        case cmd.TakeSeat() if seat not in state.stand_ins:
            return Refusal.NO_STAND_IN
        case cmd.Pause() if state.ranked or state.strict or state.pace != Pace.LIVE:
            return Refusal.CANNOT_PAUSE
        case cmd.Pause() if state.paused:
            return Refusal.PAUSED
        case cmd.Resume() if not state.paused:
            return Refusal.NOT_PAUSED
        case _:
            return None
