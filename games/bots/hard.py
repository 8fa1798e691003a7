"""The ``hard`` level: the move whose features weigh most, by weights tuned in self-play."""

from collections.abc import Sequence
from random import Random

from games.bots.minds import mind_for
from games.bots.reading import sparing_partner
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# Close calls go either way, so that a bluff or a challenge cannot be foreseen.
_JITTER = 0.3


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if len(moves) == 1:
        return moves[0]
    scored = mind_for(view, history, rng).scored(sparing_partner(view, moves))
    return max(scored, key=lambda each: each[0] + rng.random() * _JITTER)[1]
