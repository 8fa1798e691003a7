"""What the server will next do at a table unless somebody acts first.

This is a function of the log alone, so any worker reaches the same answer at any later time.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from django.conf import settings

from games.engine import commands as cmd
from games.engine.legality import legal_moves
from games.engine.rules import uno_call
from games.engine.state import Phase, State
from games.matches.head import Head, person_on_the_clock

ENTROPY_WAIT = 2.0
SCORE_SHEET = 9.0
BOT_PAUSE = (0.8, 1.4)
LONE_PASS_PAUSE = (0.7, 2.2)
# Slower than a bot's turn on average, so that a quick person gets there first.
JUMP_IN_PAUSE = (0.8, 2.2)
CATCH_PAUSE = (0.4, 1.6)
CATCH_CHANCE = 0.6
LONGEST_PAUSE = 15 * 60
# However late in the turn a card is drawn, there is this long to look at it.
TIME_AFTER_DRAW = 5


class BotTurn(NamedTuple):
    seat: int


class MoveFor(NamedTuple):
    seat: int
    move: cmd.Move


class Deadline(NamedTuple):
    at: datetime
    action: cmd.ServerCommand | BotTurn | MoveFor


def next_deadline(head: Head, turn_seconds: int | None) -> Deadline | None:
    return min(_deadlines(head, turn_seconds), key=lambda deadline: deadline.at, default=None)


def clock_ends(head: Head, turn_seconds: int | None) -> datetime | None:
    if not turn_seconds or person_on_the_clock(head.state) is None:
        return None
    after_draw = min(turn_seconds, TIME_AFTER_DRAW) if head.state.drawn else 0
    return max(head.clock_since + timedelta(seconds=turn_seconds), _after(head, after_draw))


def chance(head: Head, purpose: str) -> Random:
    """Randomness that players cannot foresee, and that every run of a task shares."""
    return Random(f"{head.state.seed}:{head.waiting_since.timestamp()}:{purpose}")


def _deadlines(head: Head, turn_seconds: int | None) -> Iterator[Deadline]:
    state = head.state
    if state.paused:
        yield Deadline(_after(head, LONGEST_PAUSE), cmd.EndPause())
    elif state.phase == Phase.BEFORE_DEAL:
        awaited = any(not state.entropy[seat] for seat in state.seats if seat not in state.bots)
        yield Deadline(_after(head, ENTROPY_WAIT if awaited else 0), cmd.Deal())
    elif state.phase == Phase.BETWEEN_ROUNDS:
        yield Deadline(_after(head, SCORE_SHEET * settings.PAUSE_SCALE), cmd.Deal())
    elif state.phase == Phase.PLAYING:
        yield from _window_deadlines(head)
        yield from _turn_deadlines(head, turn_seconds)
        yield from _jump_in_deadlines(head)


def _window_deadlines(head: Head) -> Iterator[Deadline]:
    state = head.state
    if (seconds := uno_call.seconds_until_advance(state)) is not None:
        yield Deadline(_after(head, seconds), cmd.AdvanceWindow())
    if state.window and state.window.catchable:
        owner, rng = state.window.seat, chance(head, "catch")
        catchers = [seat for seat in state.bots if seat not in state.side_of(owner)]
        if catchers and rng.random() < CATCH_CHANCE:
            yield Deadline(
                _after(head, rng.uniform(*CATCH_PAUSE)), MoveFor(rng.choice(catchers), cmd.Catch(owner))
            )


def _turn_deadlines(head: Head, turn_seconds: int | None) -> Iterator[Deadline]:
    state, seat = head.state, head.state.turn
    if seat is None or uno_call.holds_up_play(state):
        return
    if state.is_played_by_bot(seat):
        yield Deadline(_after_pause(head, BOT_PAUSE), BotTurn(seat))
    elif _can_only_pass(state, seat):
        yield Deadline(_after_pause(head, LONE_PASS_PAUSE), MoveFor(seat, cmd.Pass()))
    elif ends := clock_ends(head, turn_seconds):
        yield Deadline(ends, cmd.TimeOut())


def _jump_in_deadlines(head: Head) -> Iterator[Deadline]:
    state = head.state
    for seat in state.seats if state.rules.jump_in else ():
        out_of_turn = seat != state.turn and state.is_played_by_bot(seat)
        if out_of_turn and any(isinstance(move, cmd.Play) for move in legal_moves(state, seat, own=False)):
            yield Deadline(_after_pause(head, JUMP_IN_PAUSE, purpose="jump"), BotTurn(seat))


def _can_only_pass(state: State, seat: int) -> bool:
    return state.drawn is not None and legal_moves(state, seat) == [cmd.Pass()]


def _after(head: Head, seconds: float) -> datetime:
    return head.waiting_since + timedelta(seconds=seconds)


def _after_pause(head: Head, bounds: tuple[float, float], purpose: str = "pause") -> datetime:
    return _after(head, chance(head, purpose).uniform(*bounds) * settings.PAUSE_SCALE)
