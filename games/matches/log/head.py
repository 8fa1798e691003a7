"""A match as of one event: the engine's state, and the moments that deadlines count from."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from games.engine import events as ev
from games.engine.evolve import UNSTARTED, evolve
from games.engine.state import Phase, State
from games.engine.table import time_limit
from games.engine.table.uno_call import holds_up_play
from games.matches.clock.stoppages import Stop
from games.matches.models import Status
from games.records.entries import Entry

# Raise it when Head or State changes shape. Older snapshots are then ignored.
SNAPSHOT_FORMAT = 4

_NEVER = datetime.fromtimestamp(0, UTC)
_STATUSES = {Phase.FINISHED: Status.FINISHED, Phase.ABORTED: Status.ABORTED}
# These happen beside the play, and must not put off what the table is waiting for.
_ASIDES = (
    ev.EntropyAdded,
    ev.Forfeited,
    ev.StandInSeated,
    ev.PlayerReturned,
    ev.SeatChangedHands,
    ev.ClockExtended,
    ev.TimeCalled,
)


class Head(Struct, frozen=True):
    seq: int = 0
    state: State = UNSTARTED
    round_seq: int = 0  # where the current round was dealt, or set up
    turn_seq: int = 0  # where the current turn began
    clock_since: datetime = _NEVER
    pauses: tuple[Stop, ...] = ()  # since the clock started
    extra_seconds: int = 0
    waiting_since: datetime = _NEVER
    handovers: tuple[tuple[int, int], ...] = ()  # each one's seat and seq
    # Only while a time limit runs: when the first round was dealt, and every pause since.
    timed_since: datetime | None = None
    timed_pauses: tuple[Stop, ...] = ()

    @property
    def status(self) -> Status:
        return _STATUSES.get(self.state.phase, Status.PLAYING) if self.seq else Status.WAITING

    @property
    def counting_since(self) -> datetime:
        """No deadline counts from earlier than this."""
        return min(self.clock_since, self.waiting_since, self.timed_since or self.waiting_since)

    def held_since(self, seat: int) -> int:
        """The event in which ``seat`` last changed hands, or 0."""
        return dict(self.handovers).get(seat, 0)

    def after(self, entries: Iterable[Entry]) -> "Head":
        return reduce(_advance, entries, self)


def person_on_the_clock(state: State) -> int | None:
    """The seat of the person whom the table is waiting for, if any."""
    if state.turn is None or state.paused or holds_up_play(state) or state.is_played_by_bot(state.turn):
        return None
    return state.turn


def _advance(head: Head, entry: Entry) -> Head:
    event = entry.event
    was_running = head.state.paused or person_on_the_clock(head.state) is not None
    if isinstance(event, ev.SeatChangedHands):
        head = replace(head, handovers=(*head.handovers, (event.seat, entry.seq)))
        # A newcomer gets a whole turn.
        was_running &= event.seat != head.state.turn
    if not was_running or isinstance(event, ev.TurnBegan | ev.ColorChosen | ev.TableFlipped):
        head = replace(head, clock_since=entry.at, pauses=(), extra_seconds=0)
    elif isinstance(event, ev.MatchResumed):
        head = replace(head, pauses=(*head.pauses, Stop(head.waiting_since, entry.at)))
    elif isinstance(event, ev.ClockExtended):
        head = replace(head, extra_seconds=head.extra_seconds + event.seconds)
    state = evolve(head.state, event)
    return replace(
        _timed(head, entry, state) if state.rules.minutes else head,
        seq=entry.seq,
        state=state,
        round_seq=entry.seq if isinstance(event, ev.RoundDealt | ev.PositionSet) else head.round_seq,
        turn_seq=entry.seq if isinstance(event, ev.TurnBegan) else head.turn_seq,
        waiting_since=head.waiting_since if isinstance(event, _ASIDES) else entry.at,
    )


def _timed(head: Head, entry: Entry, state: State) -> Head:
    if not time_limit.is_running(state):
        return replace(head, timed_since=None, timed_pauses=())
    if isinstance(entry.event, ev.MatchResumed):
        return replace(head, timed_pauses=(*head.timed_pauses, Stop(head.waiting_since, entry.at)))
    return replace(head, timed_since=head.timed_since or entry.at)
