"""A rating's history, as coordinates for an SVG line."""

from collections.abc import Sequence
from typing import NamedTuple

from games.ranking.skill import Skill
from games.ranking.standings import HISTORY_LENGTH

_GRID = 50


class Chart(NamedTuple):
    """``points`` fill a box of 100 by 100, from ``high`` at the top to ``low`` at the bottom."""

    points: str
    low: int
    high: int


def chart_of(ratings: Sequence[int]) -> Chart:
    line = [Skill().shown, *ratings] if len(ratings) < HISTORY_LENGTH else ratings
    low, high = (min(line) - 1) // _GRID * _GRID, (max(line) // _GRID + 1) * _GRID
    points = (
        f"{100 * index / max(1, len(line) - 1):.1f},{100 * (high - rating) / (high - low):.1f}"
        for index, rating in enumerate(line)
    )
    return Chart(" ".join(points), low, high)
