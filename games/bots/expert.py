"""The ``expert`` level: tries ``hard``'s best few moves in imagined deals, and overrules it on evidence."""

from collections.abc import Sequence
from random import Random

from games.bots.model.moves import Move, by_lean_move
from games.bots.search.rollouts import Trials
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# At two seats. A count and not a time, so that a seeded match repeats.
ROLLOUTS = 1600
STAGES = 10
_MOST_CANDIDATES = 5
_HOPELESS = 7.0  # below hard's favorite, in its own score
_DROP_AT = 2.0  # standard errors behind the leader
_OVERRULE_AT = 1.0  # standard errors ahead of hard's favorite


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    if len(moves) == 1:
        return moves[0]
    options = by_lean_move(moves)
    return options[search(Trials(view, history, rng), list(options), ROLLOUTS)]


def search(trials: Trials, moves: list[Move], rollouts: int) -> Move:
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
    return leader if gap.mean > _OVERRULE_AT * gap.error else favorite


def _is_beaten(trials: Trials, move: Move, leader: Move) -> bool:
    gap = trials.gap(leader, move)
    return gap.mean >= _DROP_AT * gap.error
