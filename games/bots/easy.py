"""The ``easy`` level: ``normal``, with its mind elsewhere half of the time."""

from collections.abc import Sequence
from random import Random

from games.bots import normal, uniform
from games.bots.reading import sparing_partner
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

_ATTENTION = 0.5


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    level = normal.choose if rng.random() < _ATTENTION else uniform.choose
    return level(view, sparing_partner(view, moves), rng, history)
