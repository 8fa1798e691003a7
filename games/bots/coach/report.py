"""What a review says. It is stored and served as JSON. Chances run from 0 to 1.

Stored reviews must keep opening, so a new field needs a default.
"""

from msgspec import Struct

from games.bots.coach.reasons import Reason
from games.engine.commands import TurnMove


class Chance(Struct, frozen=True):
    """The chances of the seat's side once it had made the move that event ``seq`` records."""

    seq: int
    round: int
    round_chance: float
    match_chance: float


class Mistake(Struct, frozen=True):
    """``cost`` is the chance of winning the match that was lost; ``cost_error`` is its standard error."""

    seq: int
    position_seq: int  # the table as it stood before the move
    round: int
    played: TurnMove
    better: TurnMove
    cost: float
    cost_error: float
    reason: Reason


class Luck(Struct, frozen=True):
    """What the seat's own cards were worth beyond average ones, in rounds won. Bad luck is negative."""

    deals: float
    draws: float


class Review(Struct, frozen=True):
    seat: int
    rounds: int
    accuracy: int | None  # 0 to 100, or null if the seat never had a choice
    chances: list[Chance]  # one for each decision, in order
    mistakes: list[Mistake]  # the costliest first
    luck: Luck
