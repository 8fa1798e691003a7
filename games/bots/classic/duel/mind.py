"""The classic mind, with the network's opinion of each move."""

from collections.abc import Sequence
from random import Random

from games.bots.classic.duel import network
from games.bots.classic.duel.habits import Habits
from games.bots.classic.duel.sight import Sight
from games.bots.classic.knowing import known_round
from games.bots.classic.mind import ClassicMind
from games.bots.classic.model.moves import lean
from games.bots.reading import turn_moves
from games.bots.search.memory import Memory
from games.bots.search.stakes import Chances
from games.engine.commands import Play, TurnMove
from games.engine.event_views import EventView
from games.engine.options import Rules
from games.engine.views import View

# In log odds. Above this, a search that has the rival play as `hard` does would only mislead.
_CARELESS = 0.5
_NETWORKS_SAY = 0.6
_JUST_BEHIND = 1e-6


def is_plain_duel(view: View) -> bool:
    """The one table that the network was trained at."""
    return len(view.hand_sizes) == 2 and view.rules == Rules(target=0, uno_call=view.rules.uno_call)


class DuelMind(ClassicMind):
    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        super().__init__(view, history, rng)
        # Fewer rollouts pay for the network, and for the searches that its favorite brings about.
        self.effort *= 1.2
        table, judge = known_round(view, history, rng, Habits), network.load()
        assert isinstance(table.tells, Habits)
        table.discard[:0] = [faces["light"] for faces in Memory(view.rules.box, 2, history).discard[:-1]]
        self.carelessness = judge.carelessness(table.tells.signs[table.after(self.seat)])
        sight, is_last_card = Sight(table, self.carelessness), len(view.hand) == 1
        self.opinions = {
            move: 1 if is_last_card and isinstance(move, Play) else judge.worth(sight.inputs(lean(move)))
            for move in turn_moves(view)
        }

    def scored(self, moves: list[TurnMove]) -> list[tuple[float, TurnMove]]:
        """Against a careless rival, the network's favorite alone. Otherwise that is ``hard``'s runner-up."""
        favorite = max(moves, key=self.opinions.__getitem__)
        if self.carelessness > _CARELESS:
            return [(0, favorite)]
        scored = super().scored(moves)
        runner_up = max(score for score, _ in scored) - _JUST_BEHIND
        return [(max(score, runner_up) if move == favorite else score, move) for score, move in scored]

    def try_out(self, moves: Sequence[TurnMove]) -> list[Chances]:
        blends = (
            _NETWORKS_SAY * self.opinions[move] + (1 - _NETWORKS_SAY) * rollout.of_round
            for move, rollout in zip(moves, super().try_out(moves), strict=True)
        )
        return [Chances(blend, blend) for blend in blends]
