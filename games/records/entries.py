"""An event with its place in the log."""

from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from games.engine.event_views import view_event
from games.engine.events import Event, MatchStarted


class Entry(Struct, frozen=True):
    """The events of one command share their ``at``."""

    seq: int
    at: datetime
    event: Event
    # The seat for which the server made this move. That is a tell, so nobody else learns it, ever.
    automatic_for: int | None = None


class Stamp(Struct, frozen=True):
    seq: int
    at: datetime


class ViewerStamp(Stamp, frozen=True):
    automatic: bool = False


def as_stored(event: Event) -> dict[str, Any]:
    """Secrets included. A match that sets no rounds or minutes is written with no word of them."""
    fields: dict[str, Any] = msgspec.to_builtins(event)
    if isinstance(event, MatchStarted):
        for name in ("rounds", "minutes"):
            if not fields["rules"][name]:
                del fields["rules"][name]
    return fields


def in_full(entry: Entry) -> dict[str, Any]:
    """One flat object, secrets included."""
    return _stamped(entry, as_stored(entry.event))


def as_seen_by(seat: int | None, entry: Entry) -> dict[str, Any]:
    mark = {"automatic": True} if seat is not None and seat == entry.automatic_for else {}
    return _stamped(entry, msgspec.to_builtins(view_event(entry.event, seat))) | mark


def _stamped(entry: Entry, fields: dict[str, Any]) -> dict[str, Any]:
    return {"seq": entry.seq, "at": entry.at, **fields}
