"""Adding up a contest."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

from msgspec import Struct

from games.arena.contest import Contest, Outcome
from games.engine.options import Rules

_Z = NormalDist().inv_cdf(0.975)


class Standings(Struct, frozen=True):
    """The lists run in the order of ``seats``. Partners and ties each count a win.

    ``faults`` counts the matches that each forfeited by a fault, and ``abandoned`` those that would not end.
    """

    seats: tuple[str, ...]
    matches: int
    wins: list[int]
    win_rates: list[float]
    intervals: list[tuple[float, float]]
    rounds: int
    seed: int
    rules: Rules
    faults: list[int]
    abandoned: int


def tally(contest: Contest, outcomes: Iterable[Outcome]) -> Standings:
    wins, faults, rounds, abandoned = [0] * len(contest.levels), [0] * len(contest.levels), 0, 0
    for outcome in outcomes:
        rounds += outcome.rounds
        abandoned += not outcome.winners
        for entry in outcome.winners:
            wins[entry] += 1
        for entry in outcome.faults:
            faults[entry] += 1
    return Standings(
        seats=contest.levels,
        matches=contest.matches,
        wins=wins,
        win_rates=[round(won / contest.matches, 4) for won in wins],
        intervals=[wilson_interval(won, contest.matches) for won in wins],
        rounds=rounds,
        seed=contest.seed,
        rules=contest.rules,
        faults=faults,
        abandoned=abandoned,
    )


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """The 95% interval of a win rate, which stays sound near 0 and 1."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (matches - wins) / matches + _Z**2 / 4)
    return round(abs(middle - reach) / (matches + _Z**2), 4), round((middle + reach) / (matches + _Z**2), 4)
