"""House bots: a seat's view in, a move out. Pure, given their source of randomness."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from games.bots import normal, uniform
from games.engine.commands import Play, TurnMove
from games.engine.views import View

Strategy: TypeAlias = Callable[[View, list[TurnMove], Random], TurnMove]

LEVELS: dict[str, Strategy] = {"random": uniform.choose, "normal": normal.choose}
DEFAULT_LEVEL = "normal"


def choose_move(level: str, view: View, rng: Random) -> TurnMove:
    """Pick one of the turn moves that ``view`` offers. Every level remembers to call UNO."""
    moves = [move for move in view.legal if isinstance(move, TurnMove)]
    move = LEVELS[level](view, moves, rng)
    return replace(move, uno=True) if isinstance(move, Play) else move
