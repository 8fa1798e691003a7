"""What sets one table apart from another, as far as weights go. No edition is known by name."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.bots.general import weights
from games.engine.options import Rules

# For each trait, what it adds to the weight of each feature.
ByTrait: TypeAlias = Mapping[str, Mapping[str, float]]


class Weights(NamedTuple):
    moves: dict[str, float]
    hands: dict[str, float]


def traits_of(rules: Rules, seats: int) -> list[str]:
    box = rules.box
    traits = {
        "any": True,
        "many_seats": seats > 2,
        "for_points": rules.is_for_points,
        "two_sided": box.is_two_sided,
        "no_colors": not box.colors["light"],
        "launcher": bool(box.launcher),
        "hand_limit": box.hand_limit is not None,
        "runs": rules.multi_play,
        "row": box.layout == "row",
    }
    return [trait for trait, holds in traits.items() if holds]


def summed(by_trait: ByTrait, traits: Iterable[str]) -> dict[str, float]:
    total: dict[str, float] = {}
    for trait in traits:
        for name, weight in by_trait.get(trait, {}).items():
            total[name] = total.get(name, 0) + weight
    return total


@lru_cache(maxsize=64)
def weights_for(rules: Rules, seats: int) -> Weights:
    traits = traits_of(rules, seats)
    return Weights(summed(weights.MOVES, traits), summed(weights.HANDS, traits))
