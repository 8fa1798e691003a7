"""Trying moves in the same imagined deals, so that luck cancels out of the comparison."""

from collections.abc import Sequence
from math import sqrt
from operator import itemgetter, mul, sub
from typing import NamedTuple

from games.bots.search.mind import Mind
from games.engine.commands import TurnMove


class Gap(NamedTuple):
    """How much better one move did than another, in chance of winning the match."""

    mean: float
    error: float


class Trials:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind
        self.round_chances: dict[TurnMove, list[float]] = {}
        self.match_chances: dict[TurnMove, list[float]] = {}

    def ranked(self, moves: list[TurnMove]) -> list[tuple[float, TurnMove]]:
        """The moves that ``hard`` would think about, its favorite first."""
        return sorted(self.mind.scored(moves), key=itemgetter(0), reverse=True)

    def affordable(self, rollouts: int) -> int:
        """How many rollouts at this table cost about as much as ``rollouts`` of the cheapest kind."""
        return int(rollouts / self.mind.effort)

    def run(self, moves: Sequence[TurnMove], deals: int) -> None:
        for _ in range(deals):
            for move, chances in zip(moves, self.mind.try_out(moves), strict=True):
                self.round_chances.setdefault(move, []).append(chances.of_round)
                self.match_chances.setdefault(move, []).append(chances.of_match)

    def gap(self, move: TurnMove, other: TurnMove) -> Gap:
        """Both moves must have been in every run."""
        gaps = list(map(sub, self.match_chances[move], self.match_chances[other]))
        mean = sum(gaps) / len(gaps)
        variance = max(0.0, sum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
        return Gap(mean, sqrt(variance / (len(gaps) - 1)))
