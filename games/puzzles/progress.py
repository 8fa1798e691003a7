"""A solver's attempts, and the level and the streak that they add up to."""

from datetime import date, timedelta
from math import exp

from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.puzzles import daily
from games.puzzles.bank.puzzle import LEVELS, Puzzle
from games.puzzles.models import Attempt

FIRST_LEVEL = 2.0
# A solver is expected to get half of the puzzles that are this far above their level.
_REACH = 1.0
_MOST_CHANGE = 1.5


class PuzzleProgress(Struct):
    """`solved_today` is null until the daily puzzle has been tried."""

    level: float
    solved: int
    streak: int
    best_streak: int
    solved_today: bool | None


def record(player: User, puzzle: Puzzle, *, solved: bool) -> None:
    """An answer shows the solution, so going again changes nothing but the time."""
    day = daily.day_of(puzzle)
    player.puzzle_attempts.update_or_create(
        puzzle=puzzle.id,
        day=day or daily.today(),
        defaults={"last_tried_at": timezone.now()},
        create_defaults={"level": puzzle.level, "is_daily": day is not None, "solved": solved},
    )


def would_count(player: User, puzzle: Puzzle) -> bool:
    """Toward the level, or toward the streak."""
    earlier = player.puzzle_attempts.filter(puzzle=puzzle.id)
    return not (earlier.filter(day=day) if (day := daily.day_of(puzzle)) else earlier).exists()


def of(player: User) -> PuzzleProgress:
    attempts = list(player.puzzle_attempts.order_by("pk"))
    firsts: dict[str, Attempt] = {}
    for attempt in attempts:
        firsts.setdefault(attempt.puzzle, attempt)
    level = FIRST_LEVEL
    for attempt in firsts.values():
        level = _moved(level, attempt)
    dailies = {attempt.day: attempt.solved for attempt in reversed(attempts) if attempt.is_daily}
    streaks, today = _streaks(dailies), daily.today()
    return PuzzleProgress(
        level=round(level, 1),
        solved=sum(attempt.solved for attempt in firsts.values()),
        streak=streaks.get(today, streaks.get(today - timedelta(days=1), 0)),
        best_streak=max(streaks.values(), default=0),
        solved_today=dailies.get(today),
    )


def _moved(level: float, attempt: Attempt) -> float:
    expected = 1 / (1 + exp(attempt.level - level - _REACH))
    return min(max(level + _MOST_CHANGE * (attempt.solved - expected), LEVELS[0]), LEVELS[-1])


def _streaks(dailies: dict[date, bool]) -> dict[date, int]:
    """How long the streak was after each day's attempt."""
    streaks: dict[date, int] = {}
    for day, solved in sorted(dailies.items()):
        streaks[day] = streaks.get(day - timedelta(days=1), 0) + 1 if solved else 0
    return streaks
