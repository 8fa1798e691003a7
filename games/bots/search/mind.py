"""What ``hard``, ``expert`` and the coach ask of a path."""

from collections.abc import Sequence
from typing import Protocol

from games.bots.search.stakes import Chances, Stakes
from games.engine.cards import Cards
from games.engine.commands import TurnMove

# How often a seat that may jump in is quicker than the seat on turn.
JUMP_CHANCE = 0.5


class Mind(Protocol):
    """One seat's thinking at one moment, made from its view and its viewed events."""

    stakes: Stakes
    # What a rollout costs, where one on the lean model at two seats costs 1.
    effort: float
    # To overrule the scores, a search must favor another move by `head_start`, as a share of the round's
    # swing, and by `overrule_at` standard errors on top of that.
    head_start: float
    overrule_at: float

    def scored(self, moves: list[TurnMove]) -> list[tuple[float, TurnMove]]:
        """The moves that are worth a thought. Scores are log odds of being the one to make."""

    def try_out(self, moves: Sequence[TurnMove]) -> list[Chances]:
        """Imagine one deal, and play ahead in it after each move."""

    def luck_of(self, cards: Cards, *, by_choice: bool) -> float:
        """Imagine one deal, and give the chance of the round that ``cards`` add, against other ones.

        The seat has just been given them: ``by_choice`` if it drew on its turn.
        """
