"""What the server will next do at a table unless somebody acts first.

This is a function of the log and the circumstances, so any worker reaches the same answer at any time.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple, TypeAlias

from django.conf import settings

from games.bots import CATCH_CHANCE
from games.engine import commands as cmd
from games.engine.automatic import AutoMoves, automatic_move
from games.engine.legality import legal_moves
from games.engine.state import Phase, State
from games.engine.table import uno_call
from games.matches.clock import speeds
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.speeds import BotSpeed
from games.matches.clock.stoppages import after_running
from games.matches.log.head import Head, person_on_the_clock
from games.matches.practice import script

ENTROPY_WAIT = 2.0
# Slower than a bot's turn on average, so that a quick person gets there first.
JUMP_IN_PAUSE = (0.8, 2.2)
CATCH_PAUSE = (0.4, 1.6)
LONGEST_PAUSE = 15 * 60
# However late a turn's first move is made, such as a draw, there is this long for the next.
TIME_FOR_NEXT_STEP = 5


class BotTurn(NamedTuple):
    seat: int


class MoveFor(NamedTuple):
    seat: int
    move: cmd.Move


Action: TypeAlias = cmd.ServerCommand | BotTurn | MoveFor
# Each action with its delay, in seconds since the last thing happened.
Waits: TypeAlias = Iterator[tuple[float, Action]]


class Deadline(NamedTuple):
    at: datetime
    action: Action


def next_deadline(
    head: Head, turn_seconds: int | None, circumstances: Circumstances, speed: BotSpeed = BotSpeed.RELAXED
) -> Deadline | None:
    deadlines = [
        Deadline(_after(head, seconds, circumstances), action)
        for seconds, action in _waits(head, circumstances, speed)
    ]
    if ends := clock_ends(head, turn_seconds, circumstances):
        deadlines.append(Deadline(ends, cmd.TimeOut()))
    if not head.state.paused and (ends := time_limit_ends(head, circumstances)):
        deadlines.append(Deadline(ends, cmd.CallTime()))
    return min(deadlines, key=lambda deadline: deadline.at, default=None)


def clock_ends(head: Head, turn_seconds: int | None, circumstances: Circumstances) -> datetime | None:
    if not turn_seconds or (seat := person_on_the_clock(head.state)) is None:
        return None
    stops = [*head.pauses, *circumstances.site.outages, *circumstances.vacations.get(seat, ())]
    ends = after_running(head.clock_since, timedelta(seconds=turn_seconds + head.extra_seconds), stops)
    next_step = min(turn_seconds, TIME_FOR_NEXT_STEP) if head.state.is_mid_turn else 0
    return max(ends, _after(head, next_step, circumstances))


def time_limit_ends(head: Head, circumstances: Circumstances) -> datetime | None:
    """When the match's minutes are up. During a pause, when they would have been without it."""
    if head.timed_since is None:
        return None
    pause_began = head.waiting_since if head.state.paused else None
    outages = [stop for stop in circumstances.site.outages if not pause_began or stop.start < pause_began]
    length = timedelta(minutes=head.state.rules.minutes)
    return after_running(head.timed_since, length, [*head.timed_pauses, *outages])


def chance(head: Head, purpose: str) -> Random:
    """Randomness that players cannot foresee, and that every run of a task shares."""
    return Random(f"{head.state.seed}:{head.waiting_since.timestamp()}:{purpose}")


def _waits(head: Head, circumstances: Circumstances, speed: BotSpeed) -> Waits:
    state = head.state
    if state.paused:
        yield LONGEST_PAUSE, cmd.EndPause()
    elif state.phase == Phase.BEFORE_DEAL:
        awaited = any(not state.entropy[seat] for seat in state.seats if seat not in state.bots)
        yield ENTROPY_WAIT if awaited else 0, cmd.Deal()
    elif state.phase == Phase.BETWEEN_ROUNDS:
        yield speeds.TEMPOS[speed].score_sheet * settings.PAUSE_SCALE, cmd.Deal()
    elif state.phase == Phase.PLAYING:
        yield from _window_waits(head)
        yield from _turn_waits(head, circumstances, speed)
        yield from _jump_in_waits(head)


def _window_waits(head: Head) -> Waits:
    state = head.state
    if (seconds := uno_call.seconds_until_advance(state)) is not None:
        yield seconds, cmd.AdvanceWindow()
    if state.window and state.window.catchable:
        owner, rng = state.window.seat, chance(head, "catch")
        catchers = [seat for seat in state.bots if seat not in (*state.team_of(owner), *state.out)]
        if catchers and rng.random() < CATCH_CHANCE:
            yield rng.uniform(*CATCH_PAUSE), MoveFor(rng.choice(catchers), cmd.Catch(owner))


def _turn_waits(head: Head, circumstances: Circumstances, speed: BotSpeed) -> Waits:
    state, seat = head.state, head.state.turn
    if seat is None or uno_call.holds_up_play(state):
        return
    if state.tutorial and (reply := script.reply(state)):
        yield _pause(head, speeds.bot_pause(state, speed)), MoveFor(seat, reply)
    elif state.is_played_by_bot(seat):
        # In company, slowing down would tell the others what that person holds.
        person = speeds.lone_person(state) if state.rules.jump_in else None
        gives_way = person is not None and _can_jump_in(state, person)
        yield _pause(head, speeds.bot_pause(state, BotSpeed.RELAXED if gives_way else speed)), BotTurn(seat)
    elif move := automatic_move(state, seat, circumstances.auto_moves.get(seat, AutoMoves.ONLY_CARD)):
        yield _pause(head, speeds.automatic_move_pause(state, speed)), MoveFor(seat, move)


def _jump_in_waits(head: Head) -> Waits:
    state = head.state
    for seat in state.seats if state.rules.jump_in else ():
        if state.is_played_by_bot(seat) and _can_jump_in(state, seat):
            yield _pause(head, JUMP_IN_PAUSE, purpose="jump"), BotTurn(seat)


def _can_jump_in(state: State, seat: int) -> bool:
    return seat != state.turn and any(
        isinstance(move, cmd.Play) for move in legal_moves(state, seat, own=False)
    )


def _after(head: Head, seconds: float, circumstances: Circumstances) -> datetime:
    return after_running(head.waiting_since, timedelta(seconds=seconds), circumstances.site.outages)


def _pause(head: Head, bounds: speeds.Span, purpose: str = "pause") -> float:
    return chance(head, purpose).uniform(*bounds) * settings.PAUSE_SCALE
