"""What the end of a round is worth to one seat: its chance, then, of winning the match."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from games.engine.options import Rules
from games.engine.views import View

# A race between equals is close to logistic in the square root of the rounds that each still needs.
_RACE_SLOPE = 1.8


class Chances(NamedTuple):
    of_round: float
    of_match: float


def rounds_to_come(view: View) -> int | None:
    """After this one, if that is known. A view does not say how many minutes are left."""
    if view.last_turns is not None:
        return 0
    return view.rules.rounds - view.round if view.rules.rounds else None


class Stakes:
    """``usual_leftover`` is the points in a usual losing hand."""

    def __init__(
        self,
        rules: Rules,
        scores: Sequence[int],
        seat: int,
        usual_leftover: float,
        to_come: int | None = None,
    ) -> None:
        self._rounds_to_come = to_come
        self.rules, self.scores, self.usual_leftover = rules, scores, usual_leftover
        self.seats = range(len(scores))
        self.sides = [(each % 2, each % 2 + 2) if rules.teams else (each,) for each in self.seats]
        self.rivals = [[each for each in self.seats if each not in side] for side in self.sides]
        self.side = self.sides[seat]

    def swing(self) -> float:
        """How much better it is to win a usual round than to lose it."""

        def if_won_by(winner: int) -> float:
            return self.after(winner, [self.usual_leftover * (seat != winner) for seat in self.seats])

        losses = [if_won_by(rival) for rival in self.rivals[self.side[0]]]
        return if_won_by(self.side[0]) - sum(losses) / len(losses)

    def after(self, winner: int, leftovers: Sequence[float]) -> float:
        target = self.rules.target
        if not self.rules.is_for_points:
            return winner in self.side
        if self.rules.scoring == "lowest_wins":
            return self._lowest([score + left for score, left in zip(self.scores, leftovers, strict=True)])
        scores: list[float] = list(self.scores)
        prize = sum(map(leftovers.__getitem__, self.rivals[winner]))
        for seat in self.sides[winner]:
            scores[seat] += prize
        usual_prize = self.usual_leftover * len(self.rivals[winner])
        if self._rounds_to_come is not None:
            return self._at_a_set_end([-score for score in scores], usual_prize / _RACE_SLOPE)
        if scores[winner] >= target:
            return winner in self.side
        return self._share([_RACE_SLOPE * sqrt((target - each) / usual_prize + 0.5) for each in scores])

    def _lowest(self, scores: list[float]) -> float:
        if self._rounds_to_come is not None:
            return self._at_a_set_end(scores, self.usual_leftover)
        to_go, lowest = self.rules.target - max(scores), min(scores)
        if to_go <= 0:
            return scores[self.side[0]] == lowest
        spread = self.usual_leftover * sqrt(to_go / self.usual_leftover + 0.5)
        return self._share([(score - lowest) / spread for score in scores])

    def _at_a_set_end(self, costs: list[float], spread_of_a_round: float) -> float:
        """The least cost wins, once the rounds to come have added to each."""
        least = min(costs)
        if not self._rounds_to_come:
            return costs[self.side[0]] == least
        spread = spread_of_a_round * sqrt(self._rounds_to_come)
        return self._share([(cost - least) / spread for cost in costs])

    def _share(self, handicaps: list[float]) -> float:
        odds = [exp(-handicap) for handicap in handicaps]
        return sum(map(odds.__getitem__, self.side)) / sum(odds)
