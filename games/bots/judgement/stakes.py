"""What the end of a round is worth to one seat: its chance, then, of winning the match."""

from collections.abc import Sequence
from math import exp, sqrt

from games.bots.judgement import outlook
from games.bots.judgement.profiles import Profile
from games.bots.model.cards import points_of
from games.bots.model.moves import NOBODY
from games.bots.model.round import Round
from games.bots.model.rulebook import Rulebook

USUAL_LEFTOVER = 40  # points in a losing hand
# A race between equals is close to logistic in the square root of the rounds that each still needs.
_RACE_SLOPE = 1.8


class Stakes:
    def __init__(self, book: Rulebook, scores: Sequence[int], seat: int) -> None:
        self.book, self.scores, self.side = book, scores, book.sides[seat]

    def judge(self, table: Round, profile: Profile) -> tuple[float, float]:
        """The chances of winning the round and the match, for a round that may not be over."""
        if table.winner != NOBODY:
            return table.winner in self.side, self.after(table.winner, list(map(points_of, table.hands)))
        return self.expected(table, outlook.chances(outlook.hand_features(table), profile.hands), profile)

    def expected(self, table: Round, chances: list[float], profile: Profile) -> tuple[float, float]:
        of_round = sum(map(chances.__getitem__, self.side))
        if not self.book.rules.target:
            return of_round, of_round
        held = list(map(outlook.points_held, table.hands))
        return of_round, sum(
            chance * self.after(winner, outlook.leftovers(held, winner, len(hand), profile.leftovers))
            for winner, (chance, hand) in enumerate(zip(chances, table.hands, strict=True))
        )

    def swing(self) -> float:
        """How much better it is to win a usual round than to lose it."""

        def if_won_by(winner: int) -> float:
            return self.after(winner, [USUAL_LEFTOVER * (seat != winner) for seat in range(self.book.seats)])

        losses = [if_won_by(rival) for rival in self.book.rivals[self.side[0]]]
        return if_won_by(self.side[0]) - sum(losses) / len(losses)

    def after(self, winner: int, leftovers: Sequence[float]) -> float:
        book = self.book
        if not book.rules.target:
            return winner in self.side
        if book.rules.scoring == "lowest_wins":
            return self._lowest([score + left for score, left in zip(self.scores, leftovers, strict=True)])
        scores: list[float] = list(self.scores)
        prize = sum(map(leftovers.__getitem__, book.rivals[winner]))
        for seat in book.sides[winner]:
            scores[seat] += prize
        if scores[winner] >= book.rules.target:
            return winner in self.side
        usual_prize = USUAL_LEFTOVER * len(book.rivals[winner])
        return self._share(
            [_RACE_SLOPE * sqrt((book.rules.target - each) / usual_prize + 0.5) for each in scores]
        )

    def _lowest(self, scores: list[float]) -> float:
        to_go, lowest = self.book.rules.target - max(scores), min(scores)
        if to_go <= 0:
            return scores[self.side[0]] == lowest
        spread = USUAL_LEFTOVER * sqrt(to_go / USUAL_LEFTOVER + 0.5)
        return self._share([(score - lowest) / spread for score in scores])

    def _share(self, handicaps: list[float]) -> float:
        odds = [exp(-handicap) for handicap in handicaps]
        return sum(map(odds.__getitem__, self.side)) / sum(odds)
