"""Telling a match's sockets, in any process, that something happened. Delivery may be lossy."""

from typing import Any, NamedTuple

import msgspec
from django.db import transaction

from games.matches.live.publisher import Parcel, Publisher
from games.matches.log.head import Head, person_on_the_clock
from games.matches.models import Match
from games.records.entries import Entry

publisher = Publisher()
_entries_decoder = msgspec.json.Decoder(list[Entry])


class Turn(NamedTuple):
    """As of ``seq``: the seat of the person whom the table is waiting for, and the time since which."""

    seq: int
    seat: int | None
    since: float | None
    is_over: bool


def group_of(match_id: str) -> str:
    return f"match.{match_id}"


def publish(match_id: str, kind: str, **details: Any) -> None:
    publish_to(group_of(match_id), f"feed.{kind}", match=match_id, **details)


def publish_to(group: str, kind: str, **details: Any) -> None:
    publisher.send(Parcel(group, {"type": kind, "group": group, **details}))


def entries_in(message: dict[str, Any]) -> list[Entry]:
    return _entries_decoder.decode(message["entries"])


def publish_entries(match_id: str, entries: list[Entry], head: Head) -> None:
    seat = person_on_the_clock(head.state)
    turn = Turn(head.seq, seat, None if seat is None else head.clock_since.timestamp(), head.state.is_over)
    # Whole events, secrets and all: a web process builds each viewer's view of them.
    publish(match_id, "entries", entries=msgspec.json.encode(entries), turn=turn)


def table_changed(match_id: str) -> None:
    """Its seats, host or rematch. Sockets hear of it after the commit, which stands even if they cannot."""
    transaction.on_commit(lambda: _publish_table(match_id), robust=True)


def _publish_table(match_id: str) -> None:
    publish(match_id, "table")
    # Those still at the match before are being offered this one's seats.
    for previous_id in Match.objects.filter(rematch=match_id).values_list("id", flat=True):
        publish(previous_id, "table")
