"""Spans of time in which a clock stands still: pauses, outages and vacations."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple


class Stop(NamedTuple):
    start: datetime
    end: datetime


def after_running(since: datetime, length: timedelta, stops: Iterable[Stop]) -> datetime:
    """When a clock started at ``since`` will have run for ``length``. Stops that overlap count once."""
    end, running_from = since + length, since
    for stop in sorted(stops):
        if stop.start < end and stop.end > running_from:
            end += stop.end - max(stop.start, running_from)
            running_from = stop.end
    return end
