"""Turning a command into events, or into a refusal that changes nothing."""

from collections.abc import Iterable
from typing import TypeAlias

from games.engine import commands as cmd
from games.engine import events as ev
from games.engine import turns
from games.engine.draft import Draft
from games.engine.legality import check, check_server
from games.engine.options import Pace, Rules
from games.engine.refusals import Refusal
from games.engine.shuffle import hash_seed
from games.engine.state import State
from games.engine.table import absence, dealing, time_limit, uno_call

Decision: TypeAlias = list[ev.Event] | Refusal


def start_match(
    rules: Rules,
    seats: int,
    seed: str,
    *,
    pace: Pace = Pace.LIVE,
    ranked: bool = False,
    bots: Iterable[int] = (),
    counts: bool = False,
    strict: bool = False,
) -> ev.MatchStarted:
    """The first event of every log. ``seed`` is secret, in hex; ``bots`` are the house bots' seats."""
    return ev.MatchStarted(
        rules.without_text(), seats, pace, ranked, tuple(bots), hash_seed(seed), seed, counts, strict
    )


def decide(state: State, seat: int, command: cmd.SeatCommand, *, own: bool = True) -> Decision:
    """Decide a seat's command. ``own`` is false when the server acts for the seat."""
    if refusal := check(state, seat, command, own=own):
        return refusal
    return carry_out(state, seat, command, own=own).events


def carry_out(state: State, seat: int, command: cmd.SeatCommand, *, own: bool = True) -> Draft:
    """The events of a command that is known to be legal, and the state after them."""
    draft = Draft(state)
    if own and not isinstance(command, cmd.Resign):
        absence.note_presence(draft, seat)
    match command:
        case cmd.CallUno():
            draft.emit(ev.UnoCalled(seat))
        case cmd.Catch(target):
            uno_call.catch(draft, seat, target)
        case cmd.AddEntropy(value):
            draft.emit(ev.EntropyAdded(seat, value.lower()))
        case cmd.Resign():
            absence.forfeit(draft, seat, "resigned")
        case cmd.TakeSeat():
            pass  # Being present is all that it takes.
        case cmd.Pause():
            draft.emit(ev.MatchPaused(seat))
        case cmd.Resume():
            draft.emit(ev.MatchResumed(seat))
        case _:
            turns.take(draft, seat, command)
    return draft


def decide_for_server(state: State, command: cmd.ServerCommand) -> Decision:
    """Decide a command that comes from no seat: a timer's or the host's."""
    if refusal := check_server(state, command):
        return refusal
    draft = Draft(state)
    _carry_out_for_server(draft, command)
    return draft.events


def _carry_out_for_server(draft: Draft, command: cmd.ServerCommand) -> None:
    state = draft.state
    match command:
        case cmd.Deal():
            dealing.deal_next_round(draft)
        case cmd.AdvanceWindow():
            uno_call.advance(draft)
        case cmd.TimeOut():
            assert state.turn is not None
            absence.time_out(draft, state.turn)
        case cmd.CallTime():
            time_limit.call_time(draft)
        case cmd.SeatStandIn(seat):
            absence.seat_stand_in(draft, seat)
        case _:
            draft.emit(_fact_of(state, command))


def _fact_of(
    state: State, command: cmd.HandOver | cmd.EndPause | cmd.ExtendClock | cmd.Annul | cmd.Abort
) -> ev.Event:
    """Of a command from which nothing further follows."""
    match command:
        case cmd.HandOver(seat, bot):
            return ev.SeatChangedHands(seat, bot)
        case cmd.EndPause():
            return ev.MatchResumed(None)
        case cmd.ExtendClock(seconds):
            return ev.ClockExtended(seconds)
        case cmd.Annul():
            return ev.ResultAnnulled()
        case cmd.Abort(reason):
            return ev.MatchAborted(reason, state.seed)
