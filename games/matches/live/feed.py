"""Telling a match's sockets, in any process, that something happened. Delivery may be lossy."""

from typing import Any

import msgspec
from django.db import transaction

from games.matches.live.publisher import Parcel, Publisher
from games.matches.models import Match
from games.records.entries import Entry

publisher = Publisher()
_entries_decoder = msgspec.json.Decoder(list[Entry])


def group_of(match_id: str) -> str:
    return f"match.{match_id}"


def publish(match_id: str, kind: str, **details: Any) -> None:
    publisher.send(Parcel(group_of(match_id), {"type": f"feed.{kind}", "match": match_id, **details}))


def entries_in(message: dict[str, Any]) -> list[Entry]:
    return _entries_decoder.decode(message["entries"])


def publish_entries(match_id: str, entries: list[Entry]) -> None:
    # Whole events, secrets and all: a web process builds each viewer's view of them.
    publish(match_id, "entries", entries=msgspec.json.encode(entries))


def table_changed(match_id: str) -> None:
    """Its seats, host or rematch. Sockets hear of it after the commit, which stands even if they cannot."""
    transaction.on_commit(lambda: _publish_table(match_id), robust=True)


def _publish_table(match_id: str) -> None:
    publish(match_id, "table")
    # Those still at the match before are being offered this one's seats.
    for previous_id in Match.objects.filter(rematch=match_id).values_list("id", flat=True):
        publish(previous_id, "table")
