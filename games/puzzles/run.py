"""The endless run: which puzzle comes next."""

from datetime import timedelta
from random import Random

from accounts.models import User
from games.puzzles import daily, progress
from games.puzzles.bank import shipped
from games.puzzles.bank.puzzle import Puzzle

# An old puzzle at the right level is better than a new one that is further off than this.
_FURTHEST = 2
# From yesterday's on, so that the run gives none of them away.
_DAILIES_KEPT_BACK = range(-1, 60)


def next_for(player: User | None, level: int | None = None) -> Puzzle:
    """Near ``level``, or else the player's. For a player it stays the same until they have answered."""
    attempts = player.puzzle_attempts.order_by("last_tried_at") if player else ()
    last_tried = {attempt.puzzle: attempt.last_tried_at for attempt in attempts}
    aim = level or round(progress.of(player).level if player else progress.FIRST_LEVEL)
    kept_back = {daily.puzzle_of(daily.today() + timedelta(days)).id for days in _DAILIES_KEPT_BACK}
    near = [
        puzzle
        for puzzle in shipped.puzzles().values()
        if abs(puzzle.level - aim) <= _FURTHEST and puzzle.id not in kept_back
    ]
    Random(f"{player.pk}/{len(last_tried)}" if player else None).shuffle(near)
    if new := [puzzle for puzzle in near if puzzle.id not in last_tried]:
        return min(new, key=lambda puzzle: abs(puzzle.level - aim))
    return min(near, key=lambda puzzle: last_tried[puzzle.id])
