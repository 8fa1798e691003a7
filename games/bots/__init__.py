"""House bots: a seat's view in, a move out. Pure, given their source of randomness.

Each level is a module. ``random``, ``easy`` and ``normal`` read the view alone. ``hard`` has a mind score its
moves, and ``expert`` and the ``coach`` have it ``search`` too. There are two kinds of mind, and ``minds``
chooses: ``general`` plays any edition on the real engine, and ``classic`` is a fast path for that one game.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from games.bots import easy, expert, hard, normal, uniform
from games.bots.reading import turn_moves
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.turns import with_call
from games.engine.views import View

Strategy: TypeAlias = Callable[[View, list[TurnMove], Random, Sequence[EventView]], TurnMove]

LEVELS: dict[str, Strategy] = {
    "random": uniform.choose,
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
    "expert": expert.choose,
}
DEFAULT_LEVEL = "normal"
# These think for long enough to hold up whatever shares their worker.
SLOW_LEVELS = frozenset({"expert"})
# The others make nothing of ``history``, so it need not be read for them.
LEVELS_WITH_MEMORY = frozenset({"hard", "expert"})
# How often the house bots at a table try to catch a rival's missed call.
CATCH_CHANCE = 0.6


def choose_move(level: str, view: View, rng: Random, history: Sequence[EventView] = ()) -> TurnMove:
    """Pick one of the turn moves that ``view`` offers. Every level remembers to call UNO.

    ``history`` holds the round's events from its deal on, as the view's seat may see them.
    """
    return with_call(view.rules, LEVELS[level](view, turn_moves(view), rng, history))
