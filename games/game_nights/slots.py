"""A time of the week on somebody's wall clock."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo


class Slot(NamedTuple):
    """``weekday`` is 0 for Monday."""

    weekday: int
    at: time
    zone: ZoneInfo

    @classmethod
    def of(cls, moment: datetime, zone: ZoneInfo) -> "Slot":
        local = moment.astimezone(zone)
        return cls(local.weekday(), local.time().replace(fold=0), zone)

    def on(self, day: date) -> datetime:
        """As calendars have it: a time that happens twice is the first, and a skipped one comes late."""
        return datetime.combine(day, self.at, self.zone)

    def next_day(self, after: datetime) -> date:
        # From yesterday, since a skipped hour can push a late evening past midnight.
        day = after.astimezone(self.zone).date() - timedelta(days=1)
        day += timedelta(days=(self.weekday - day.weekday()) % 7)
        # In UTC, since Python compares two times of one zone by their wall clocks.
        return day if self.on(day).astimezone(UTC) > after else day + timedelta(weeks=1)

    def next_after(self, moment: datetime) -> datetime:
        return self.on(self.next_day(moment)).astimezone(UTC)
