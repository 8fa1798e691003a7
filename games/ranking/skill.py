"""Ratings as arithmetic: openskill's Plackett-Luce model, on the familiar scale around 1500."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from openskill.models import PlackettLuce

# Added to the uncertainty before each match, so that an old hand's rating can still move.
_DRIFT = 5.0
_SETTLED_SIGMA = 180.0

# Where each level settles in the duel league of benchmarks/beta.py. `expert`'s is from ladder.py there.
HOUSE_BOT_RATINGS = {"random": 1230, "easy": 1320, "normal": 1670, "hard": 1770, "expert": 1940}


class Skill(NamedTuple):
    mu: float = 1500.0
    sigma: float = 200.0

    @property
    def shown(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.sigma > _SETTLED_SIGMA

    def towards(self, other: "Skill", share: float) -> "Skill":
        return Skill(*(mine + share * (theirs - mine) for mine, theirs in zip(self, other, strict=True)))


def model(beta: float) -> PlackettLuce:
    return PlackettLuce(*Skill(), beta=beta, tau=_DRIFT, gamma=_undamped)


def after_match(skills: Sequence[Skill], places: Sequence[int], beta: float) -> list[Skill]:
    """``beta`` is how much luck there is in one match, in rating points.

    >>> [skill.shown for skill in after_match([Skill(), Skill()], places=[2, 1], beta=400)]
    [1468, 1532]
    """
    rater = model(beta)
    rated = rater.rate([[rater.rating(*skill)] for skill in skills], ranks=list(places))
    return [
        # The model would mark a favorite down for sharing first place.
        Skill(max(new.mu, old.mu) if place == 1 else new.mu, new.sigma)
        for [new], old, place in zip(rated, skills, places, strict=True)
    ]


def house_bot_for(skill: Skill) -> str:
    """The level whose rating is nearest."""
    return min(HOUSE_BOT_RATINGS, key=lambda level: abs(HOUSE_BOT_RATINGS[level] - skill.mu))


def _undamped(*arguments: Any) -> float:
    """The library damps what a match teaches by sigma over beta. With this much luck, nobody would settle."""
    return 1.0
