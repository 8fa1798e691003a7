"""The sets of tuned weights, and which one suits a table."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from games.bots.classic.judgement.move_tables import MOVES
from games.bots.classic.judgement.outlook import HANDS, LEFTOVERS
from games.engine.options import Rules

# With this few points to go, winning the round matters more than by how much.
_LAST_POINTS = 15


class Profile(NamedTuple):
    moves: list[float]
    hands: list[float]
    leftovers: list[float]


def profile_for(rules: Rules, scores: Sequence[int]) -> Profile:
    for_the_round = not rules.is_for_points or (
        rules.scoring == "winner_takes" and not rules.rounds and rules.target - min(scores) <= _LAST_POINTS
    )
    return load(f"{'duel' if len(scores) == 2 else 'table'}_{'round' if for_the_round else 'points'}")


@cache
def load(name: str) -> Profile:
    # Imported late, so that the tuner still starts when a change of features has outdated the weights.
    tables = import_module(f"games.bots.classic.judgement.weights.{name}").TABLES
    return Profile(MOVES.flatten(tables), HANDS.flatten(tables), LEFTOVERS.flatten(tables))
