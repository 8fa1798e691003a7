"""The ``hard`` level: the move whose features weigh most, by weights tuned in self-play."""

from collections.abc import Sequence
from random import Random

from games.bots.judgement import policy
from games.bots.judgement.profiles import profile_for
from games.bots.memory import known_table
from games.bots.model.moves import by_lean_move
from games.bots.reading import sparing_partner
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# Close calls go either way, so that a bluff or a challenge cannot be foreseen.
_JITTER = 0.3


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if len(moves) == 1:
        return moves[0]
    table, options = known_table(view, history, rng), by_lean_move(sparing_partner(view, moves))
    scored = policy.scored(table, table.viewer, list(options), profile_for(view.rules, view.scores).moves)
    return options[max(scored, key=lambda each: each[0] + rng.random() * _JITTER)[1]]
