"""Reading the log, and keeping the latest head of each running match in this process."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from threading import Lock
from typing import Any

import msgspec
from cachetools import LRUCache
from django.db.models import Q

from games.engine import events as ev
from games.engine.event_views import EventView, view_event
from games.engine.events import FORMAT
from games.engine.state import State
from games.matches.log.head import SNAPSHOT_FORMAT, Head
from games.matches.models import Branch, Event, Match, Snapshot
from games.records.entries import Entry

SNAPSHOT_EVERY = 100
MOST_REMEMBERED = 2000

_COLUMNS = ("seq", "at", "format", "type", "data", "automatic_for")

_heads: LRUCache[str, Head] = LRUCache(maxsize=MOST_REMEMBERED)
# The current round so far, only of matches at which a bot has asked for it.
_rounds: LRUCache[str, list[Entry]] = LRUCache(maxsize=MOST_REMEMBERED // 2)
_memory_lock = Lock()


class NewerFormatError(RuntimeError):
    """The log was written by a later release."""


def read(match_id: str, after: int = 0, upto: int | None = None) -> list[Entry]:
    rows = Event.objects.filter(match_id=match_id, seq__gt=after).order_by("seq")
    return _entries_in((rows if upto is None else rows.filter(seq__lte=upto)).values_list(*_COLUMNS))


def _entries_in(columns: Iterable[Sequence[Any]]) -> list[Entry]:
    stored = [
        {"seq": seq, "at": at, "event": _upgraded(written_in, kind, data), "automatic_for": automatic_for}
        for seq, at, written_in, kind, data, automatic_for in columns
    ]
    # All in one call, since msgspec would work out the union of event types afresh for each.
    return msgspec.convert(stored, list[Entry])


def _upgraded(written_in: int, kind: str, data: dict[str, Any]) -> dict[str, Any]:
    """A row in today's format. A later one could mean something else by the same fields."""
    if written_in > FORMAT:
        raise NewerFormatError(f"This event has format {written_in}, and this Wildcall reads up to {FORMAT}.")
    return {"type": kind, **data}


def head_at(match_id: str, seq: int | None = None) -> Head:
    """The match after event ``seq`` (default: the latest), from a snapshot and a short tail."""
    snapshots = Snapshot.objects.filter(match_id=match_id, format=SNAPSHOT_FORMAT).order_by("-seq")
    if seq is not None:
        snapshots = snapshots.filter(seq__lte=seq)
    stored = snapshots.values_list("data", flat=True).first()
    head = msgspec.convert(stored, Head) if stored else Head()
    return head.after(read(match_id, head.seq, seq))


def latest(match: Match) -> Head:
    """The match as it stands, or an empty table if ``match`` was loaded before it started."""
    if not match.seq:
        # Not the log even if there is one by now: seats may have been renumbered at the start.
        return before_start(match)
    known = remembered(match.id)
    added = read(match.id, known.seq) if known else []
    head = known.after(added) if known else head_at(match.id)
    remember(match.id, head, added)
    return head


def as_recent_as(match: Match) -> Head:
    """For a ``match`` that was just loaded, this is as good as ``latest``, and mostly needs no query."""
    known = remembered(match.id)
    return known if known and 0 < match.seq <= known.seq else latest(match)


def each_as_recent_as(matches: Sequence[Match]) -> dict[str, Head]:
    """By match id. All that other processes have added to remembered matches is read in one query."""
    known = {match.id: head for match in matches if (head := remembered(match.id)) and head.seq < match.seq}
    if known:
        tails = reduce(or_, (Q(match=match_id, seq__gt=head.seq) for match_id, head in known.items()))
        rows = list(Event.objects.filter(tails).order_by().values_list("match", *_COLUMNS))
        added = defaultdict(list)
        for row, entry in zip(rows, _entries_in(row[1:] for row in rows), strict=True):
            added[row[0]].append(entry)
        for match_id, entries in added.items():
            entries.sort(key=lambda entry: entry.seq)
            remember(match_id, known[match_id].after(entries), entries)
    return {match.id: as_recent_as(match) for match in matches}


def before_start(match: Match) -> Head:
    return Head(state=State.empty(match.rules.without_text(), len(match.seats.all())))


def remembered(match_id: str) -> Head | None:
    """What this process last knew. Another process may have moved on since."""
    with _memory_lock:
        return _heads.get(match_id)


def remember(match_id: str, head: Head, leading_up: Sequence[Entry]) -> None:
    with _memory_lock:
        if head.state.is_over:
            _heads.pop(match_id, None)
        elif head.seq > _heads.get(match_id, Head()).seq:
            _heads[match_id] = head
        so_far = _rounds.get(match_id)
        if so_far and (head.state.is_over or so_far[0].seq < head.round_seq):
            del _rounds[match_id]
        elif so_far and leading_up and leading_up[0].seq == so_far[-1].seq + 1:
            _rounds[match_id] = [*so_far, *leading_up]


def follow(match_id: str, head: Head, entries: list[Entry]) -> Head:
    """``head`` after these stored entries, worked out once for all of the match's sockets."""
    known = remembered(match_id)
    if known and known.seq == entries[-1].seq:
        return known
    remember(match_id, later := head.after(entries), entries)
    return later


def round_as_seen(match_id: str, head: Head, seat: int) -> list[EventView]:
    """The current round's events, from its deal on, as ``seat`` may know them."""
    with _memory_lock:
        so_far = _rounds.get(match_id)
    if not so_far or (so_far[0].seq, so_far[-1].seq) != (head.round_seq, head.seq):
        so_far = read(match_id, head.round_seq - 1, head.seq)
        with _memory_lock:
            _rounds[match_id] = so_far
    return [view_event(event, seat) for event in with_lead_in(match_id, so_far)]


def with_lead_in(match_id: str, one_round: Sequence[Entry]) -> list[ev.Event]:
    """Its events. If it was taken up from another match, the ones that it had there come first."""
    events = [entry.event for entry in one_round]
    return [*lead_in(match_id), *events] if events and isinstance(events[0], ev.PositionSet) else events


@lru_cache(maxsize=MOST_REMEMBERED // 10)
def lead_in(match_id: str) -> tuple[ev.Event, ...]:
    stored = Branch.objects.filter(match=match_id).values_list("lead_in", flat=True).first()
    return msgspec.convert(stored or (), tuple[ev.Event, ...])


def seq_of_command(match_id: str, command_key: str) -> int | None:
    # Repeating the index's condition lets the database use it.
    rows = Event.objects.filter(match_id=match_id, command_key=command_key).exclude(command_key="")
    return rows.values_list("seq", flat=True).first()
