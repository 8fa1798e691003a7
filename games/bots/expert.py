"""The ``expert`` level: tries ``hard``'s best few moves in imagined deals, and overrules it on evidence."""

from collections.abc import Sequence
from random import Random

from games.bots.minds import best_mind_for
from games.bots.search.trials import Trials
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# On the lean model at two seats. A count and not a time, so that a seeded match repeats.
ROLLOUTS = 1600
STAGES = 10
_MOST_CANDIDATES = 5
_HOPELESS = 7.0  # below hard's favorite, in its own score
_LEAST_DEALS = 8  # in a stage, or its standard errors would mean little
_TO_DROP = 1.0  # standard errors more than it takes to overrule, since every stage is another chance to err


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if len(moves) == 1:
        return moves[0]
    return search(Trials(best_mind_for(view, history, rng)), moves, ROLLOUTS)


def search(trials: Trials, moves: list[TurnMove], rollouts: int) -> TurnMove:
    ranked = trials.ranked(moves)
    top_score, favorite = ranked[0]
    running = [move for score, move in ranked[:_MOST_CANDIDATES] if score > top_score - _HOPELESS]
    budget = trials.affordable(rollouts)
    stages = min(max(budget // (_LEAST_DEALS * len(running)), 1), STAGES)
    mind, leader = trials.mind, favorite

    def is_beaten(move: TurnMove, errors: float) -> bool:
        gap = trials.gap(leader, move)
        head_start = mind.head_start * mind.stakes.swing() if move == favorite else 0
        return gap.mean - head_start >= errors * gap.error

    for _ in range(stages):
        if len(running) == 1:
            return running[0]
        trials.run(running, max(2, budget // stages // len(running)))
        leader = max(running, key=lambda move: sum(trials.match_chances[move]))
        running = [
            move for move in running if move == leader or not is_beaten(move, mind.overrule_at + _TO_DROP)
        ]
    return leader if favorite not in running or is_beaten(favorite, mind.overrule_at) else favorite
