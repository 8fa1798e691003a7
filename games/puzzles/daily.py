"""The daily puzzle. It follows from the date in UTC, so it is the same for everyone."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache

from django.utils import timezone

from games.puzzles.bank import shipped
from games.puzzles.bank.puzzle import Puzzle

_LOWEST_LEVEL = 4
# For someone who is still thinking at midnight.
_GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.now().date()


def next_comes_at() -> datetime:
    return datetime.combine(today() + timedelta(days=1), time(), UTC)


def puzzle_of(day: date) -> Puzzle:
    return _calendar()[day.toordinal() % len(_calendar())]


def day_of(puzzle: Puzzle) -> date | None:
    """The day for which an answer to it would count now, if any."""
    open_days = (today(), (timezone.now() - _GRACE).date())
    return next((day for day in open_days if puzzle_of(day).id == puzzle.id), None)


@cache
def _calendar() -> list[Puzzle]:
    return [puzzle for puzzle in shipped.puzzles().values() if puzzle.level >= _LOWEST_LEVEL]
