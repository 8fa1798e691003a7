"""The one writer. People, bots, timers and hosts all change a match through this module.

Nothing is locked while deciding. The unique ``(match, seq)`` settles a race, and the loser catches
up from the log and decides again.
"""

import hashlib
import secrets
import time
from collections.abc import Callable, Sequence

from django.db import IntegrityError, transaction
from django.utils import timezone

from games.engine import events as ev
from games.engine.commands import SeatCommand, ServerCommand, TurnMove
from games.engine.decide import Decision, decide, decide_for_server, start_match
from games.engine.options import Pace
from games.engine.refusals import Refusal
from games.matches import log, signals
from games.matches.access import Viewer
from games.matches.circumstances import Circumstances
from games.matches.deadlines import clock_ends, next_deadline
from games.matches.head import Head, person_on_the_clock
from games.matches.models import Event, Match, Seat
from games.matches.naming import seat_names
from games.matches.refusals import RefusedError, TableRefusal
from games.records.entries import Entry

Decider = Callable[[Head], Decision | TableRefusal]


def open_log(match: Match) -> None:
    """Write the first event. The caller holds the lock on ``match``."""
    seats = match.seats.all()
    bots = [seat.number for seat in seats if seat.bot]
    seed = secrets.token_hex(32)
    first = start_match(match.rules, len(seats), seed, pace=Pace(match.pace), ranked=match.ranked, bots=bots)
    _append(match, Head(), [first])


def submit(viewer: Viewer, command: SeatCommand, command_id: str, seen: int | None = None) -> Head:
    """Carry out a player's command, and return the match as it stood just after.

    A repeat of an accepted ``command_id`` changes nothing and returns the same.
    """
    seat = viewer.require_seat()

    def decide_unless_stale(head: Head) -> Decision | TableRefusal:
        if seen is not None and seen < head.turn_seq and isinstance(command, TurnMove):
            return TableRefusal.STALE
        return decide(head.state, seat, command)

    # Hashed, because an id is text from a client and the log can never be edited.
    command_key = hashlib.sha256(f"{seat}:{command_id}".encode()).hexdigest()[:32]
    return write(viewer.match, decide_unless_stale, command_key)


def submit_for_server(match: Match, command: ServerCommand) -> Head:
    return write(match, lambda head: decide_for_server(head.state, command))


def write(match: Match, decider: Decider, command_key: str = "", automatic_for: int | None = None) -> Head:
    """Append what ``decider`` makes of the latest head, or raise ``RefusedError``."""
    if not match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    started = time.perf_counter()
    head = log.remembered(match.id) or log.latest(match)
    while True:
        decision = decider(head)
        clash = None
        if isinstance(decision, list) and decision:
            try:
                head = _append(match, head, decision, command_key, automatic_for)
            except IntegrityError as problem:
                clash = problem
            else:
                what = "player_move" if command_key else "server_move"
                signals.announce(signals.timed, what=what, seconds=time.perf_counter() - started)
                return head

        # Before the key is looked up, so that a twin request committing in between is not missed.
        newer = log.latest(match)
        if command_key and (seq := log.seq_of_command(match.id, command_key)):
            return log.head_at(match.id, seq)
        if newer.seq > head.seq:
            head = newer
        elif clash:
            raise clash
        elif isinstance(decision, list):
            return head
        else:
            raise _refused(match, head, decision)


def _append(
    match: Match,
    before: Head,
    events: Sequence[ev.Event],
    command_key: str = "",
    automatic_for: int | None = None,
) -> Head:
    now = timezone.now()
    entries = [
        Entry(seq, now, event, automatic_for) for seq, event in enumerate(events, start=before.seq + 1)
    ]
    head = before.after(entries)
    # Circumstances can only put a deadline off, so a move need not wait to read them. The worker does.
    deadline = next_deadline(head, match.turn_seconds, Circumstances())
    ends = clock_ends(head, match.turn_seconds, Circumstances())
    due_at = deadline.at if deadline else None
    rows = [log.event_row(match.id, entry, command_key if entry.seq == head.seq else "") for entry in entries]

    with transaction.atomic():
        Event.objects.bulk_create(rows)
        summary = {"seq": head.seq, "status": head.status, "turn": head.state.turn, "updated_at": now}
        clock = {
            "clock_since": None if person_on_the_clock(head.state) is None else head.clock_since,
            "clock_ends_at": ends,
        }
        freed = {"code": None} if head.state.is_over else {}
        Match.objects.filter(pk=match.pk).update(due_at=due_at, **summary, **clock, **freed)
        if any(isinstance(event, ev.RoundEnded | ev.MatchEnded) for event in events):
            _record_scores(match, head)
        if head.seq // log.SNAPSHOT_EVERY > before.seq // log.SNAPSHOT_EVERY:
            log.snapshot_row(match.id, head).save()
        signals.appending.send(None, match=match, entries=entries, head=head)
        transaction.on_commit(lambda: log.remember(match.id, head))
        signals.announce(signals.appended, match_id=match.id, entries=entries, head=head, due_at=due_at)
    return head


def _record_scores(match: Match, head: Head) -> None:
    state = head.state
    for seat in state.seats:
        place = state.places[seat] if state.places else None
        Seat.objects.filter(match=match, number=seat).update(score=state.scores[seat], place=place)


def _refused(match: Match, head: Head, code: Refusal | TableRefusal) -> RefusedError:
    if code == Refusal.NOT_YOUR_TURN and head.state.turn is not None:
        return RefusedError(code, on_turn=seat_names(match)[head.state.turn])
    return RefusedError(code)
