"""An event with its place in the log."""

from datetime import datetime
from typing import Any

import msgspec
from msgspec import Struct

from games.engine.event_views import view_event
from games.engine.events import Event


class Entry(Struct, frozen=True):
    """The events of one command share their ``at``."""

    seq: int
    at: datetime
    event: Event


class Stamp(Struct, frozen=True):
    seq: int
    at: datetime


def in_full(entry: Entry) -> dict[str, Any]:
    """One flat object, secrets included."""
    return _stamped(entry, entry.event)


def as_seen_by(seat: int | None, entry: Entry) -> dict[str, Any]:
    return _stamped(entry, view_event(entry.event, seat))


def _stamped(entry: Entry, content: Struct) -> dict[str, Any]:
    return {"seq": entry.seq, "at": entry.at, **msgspec.to_builtins(content)}
