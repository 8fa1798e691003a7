"""The ``expert`` level: tries ``hard``'s best few moves in imagined deals, and overrules it on evidence."""

from collections.abc import Sequence
from random import Random

from games.bots.minds import mind_for
from games.bots.search.trials import Trials
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# On the lean model at two seats. A count and not a time, so that a seeded match repeats.
ROLLOUTS = 1600
STAGES = 10
_MOST_CANDIDATES = 5
_HOPELESS = 7.0  # below hard's favorite, in its own score
_DROP_AT = 2.0  # standard errors behind the leader


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if len(moves) == 1:
        return moves[0]
    return search(Trials(mind_for(view, history, rng)), moves, ROLLOUTS)


def search(trials: Trials, moves: list[TurnMove], rollouts: int) -> TurnMove:
    ranked = trials.ranked(moves)
    top_score, favorite = ranked[0]
    running = [move for score, move in ranked[:_MOST_CANDIDATES] if score > top_score - _HOPELESS]
    per_stage = trials.affordable(rollouts) // STAGES
    leader = favorite
    for _ in range(STAGES):
        if len(running) == 1:
            return running[0]
        trials.run(running, max(2, per_stage // len(running)))
        leader = max(running, key=lambda move: sum(trials.match_chances[move]))
        running = [move for move in running if move == leader or not _is_beaten(trials, move, leader)]
    if favorite not in running:
        return leader
    gap = trials.gap(leader, favorite)
    return leader if gap.mean > trials.mind.overrule_at * gap.error else favorite


def _is_beaten(trials: Trials, move: TurnMove, leader: TurnMove) -> bool:
    gap = trials.gap(leader, move)
    return gap.mean >= _DROP_AT * gap.error
