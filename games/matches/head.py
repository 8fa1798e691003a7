"""A match as of one event: the engine's state, and the moments that deadlines count from."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import reduce

from msgspec import Struct

from games.engine import events as ev
from games.engine.evolve import UNSTARTED, evolve
from games.engine.rules.uno_call import holds_up_play
from games.engine.state import Phase, State
from games.matches.models import Status
from games.records.entries import Entry

# Raise it when Head or State changes shape. Older snapshots are then ignored.
SNAPSHOT_FORMAT = 1

_NEVER = datetime.fromtimestamp(0, UTC)
_STATUSES = {Phase.FINISHED: Status.FINISHED, Phase.ABORTED: Status.ABORTED}
# These happen beside the play, and must not put off what the table is waiting for.
_ASIDES = (ev.EntropyAdded, ev.Forfeited, ev.StandInSeated, ev.PlayerReturned)


class Head(Struct, frozen=True):
    seq: int = 0
    state: State = UNSTARTED
    turn_seq: int = 0  # where the current turn began
    clock_since: datetime = _NEVER
    waiting_since: datetime = _NEVER

    @property
    def status(self) -> Status:
        return _STATUSES.get(self.state.phase, Status.PLAYING) if self.seq else Status.WAITING

    def after(self, entries: Iterable[Entry]) -> "Head":
        return reduce(_advance, entries, self)


def person_on_the_clock(state: State) -> int | None:
    """The seat of the person whom the table is waiting for, if any."""
    if state.turn is None or state.paused or holds_up_play(state) or state.is_played_by_bot(state.turn):
        return None
    return state.turn


def _advance(head: Head, entry: Entry) -> Head:
    event, state = entry.event, evolve(head.state, entry.event)
    return Head(
        seq=entry.seq,
        state=state,
        turn_seq=entry.seq if isinstance(event, ev.TurnBegan) else head.turn_seq,
        clock_since=_clock_since(head, entry),
        waiting_since=head.waiting_since if isinstance(event, _ASIDES) else entry.at,
    )


def _clock_since(before: Head, entry: Entry) -> datetime:
    if isinstance(entry.event, ev.MatchResumed):
        # Exactly the time that was left, or pausing would be a way to refill the clock.
        return before.clock_since + (entry.at - before.waiting_since)
    was_running = before.state.paused or person_on_the_clock(before.state) is not None
    is_new_turn = isinstance(entry.event, ev.TurnBegan | ev.ColorChosen)
    return before.clock_since if was_running and not is_new_turn else entry.at
