"""Putting decided events, and all that follows from them, into the database. Only the writer calls this."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

import msgspec
from django.db import transaction
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.engine import events as ev
from games.matches import log, signals
from games.matches.clock import bot_turns, wakeups
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.deadlines import clock_ends, next_deadline
from games.matches.live import feed
from games.matches.log import plain_sql
from games.matches.log.head import SNAPSHOT_FORMAT, Head, person_on_the_clock
from games.matches.models import Event, Match, Seat, Snapshot
from games.records.entries import Entry, as_stored


class Append(NamedTuple):
    """One command's events. ``head`` is the match after them."""

    match: Match
    entries: list[Entry]
    head: Head
    command_key: str
    due_at: datetime | None

    @classmethod
    def after(
        cls,
        match: Match,
        before: Head,
        events: Sequence[ev.Event],
        command_key: str = "",
        automatic_for: int | None = None,
    ) -> "Append":
        now = timezone.now()
        entries = [Entry(seq, now, event, automatic_for) for seq, event in enumerate(events, before.seq + 1)]
        head = before.after(entries)
        # Circumstances can only put a deadline off, so a move need not wait to read them. The worker does.
        deadline = next_deadline(head, match.turn_seconds, Circumstances(), match.speed)
        # By ``before``, since after a handover the seats are not stored yet.
        if deadline and bot_turns.is_slow(match, before, deadline.action):
            return cls(match, entries, head, command_key, now)
        return cls(match, entries, head, command_key, deadline.at if deadline else None)


def store(appends: Sequence[Append]) -> None:
    """All in one transaction. ``IntegrityError`` means that another writer was first at some match."""
    # In one order in every process, so that two of these cannot deadlock.
    appends = sorted(appends, key=lambda append: append.match.id)
    events = [row for append in appends for row in _event_rows(append)]
    summaries = [_summary_row(append) for append in appends]
    with transaction.atomic():
        plain_sql.insert(Event, events)
        plain_sql.update(Match, summaries)
        for append in appends:
            _store_what_follows(append)
        transaction.on_commit(partial(_announce, appends))


def _event_rows(append: Append) -> Iterator[plain_sql.Row]:
    for entry in append.entries:
        data = as_stored(entry.event)
        yield {
            "match_id": append.match.id,
            "seq": entry.seq,
            "at": entry.at,
            "format": ev.FORMAT,
            "type": data.pop("type"),
            "data": data,
            "command_key": append.command_key if entry.seq == append.head.seq else "",
            "automatic_for": entry.automatic_for,
        }


def _summary_row(append: Append) -> plain_sql.Row:
    head = append.head
    return {
        "id": append.match.id,
        "status": head.status.value,
        "seq": head.seq,
        "turn": head.state.turn,
        "updated_at": append.entries[0].at,
        "clock_since": None if person_on_the_clock(head.state) is None else head.clock_since,
        "clock_ends_at": clock_ends(head, append.match.turn_seconds, Circumstances()),
        "due_at": append.due_at,
    }


def _store_what_follows(append: Append) -> None:
    match, entries, head, state = append.match, append.entries, append.head, append.head.state
    if any(isinstance(entry.event, ev.RoundEnded | ev.MatchEnded | ev.PositionSet) for entry in entries):
        for seat in state.seats:
            place = state.places[seat] if state.places else None
            Seat.objects.filter(match=match, number=seat).update(score=state.scores[seat], place=place)
    if state.is_over:
        last = entries[-1].event
        abort_reason = last.reason if isinstance(last, ev.MatchAborted) else ""
        Match.objects.filter(pk=match.pk).update(
            last_code=Coalesce("code", "last_code"), code=None, abort_reason=abort_reason
        )
    if any(entry.seq % log.SNAPSHOT_EVERY == 0 for entry in entries):
        Snapshot.objects.create(
            match=match, seq=head.seq, format=SNAPSHOT_FORMAT, data=msgspec.to_builtins(head)
        )
    signals.appending.send(signals.Appending(match, entries, head))
    if state.is_over:
        signals.concluded.send(signals.Conclusion(match, state))


def _announce(appends: Sequence[Append]) -> None:
    for match, entries, head, _key, due_at in appends:
        log.remember(match.id, head, entries)
        feed.publish_entries(match.id, entries, head)
        wakeups.set_for(match.id, due_at)
