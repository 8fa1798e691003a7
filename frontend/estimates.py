"""Roughly how long a match takes, from the matches that ``benchmarks.lengths`` measured."""

from bisect import bisect_left
from functools import cache
from pathlib import Path
from statistics import fmean

import msgspec
from django.utils.translation import gettext, ngettext

from games.engine.options import Pace, Rules
from games.matches.clock.speeds import TEMPOS, BotSpeed

MEASURED = Path(__file__).with_name("measured_lengths.json")
TARGETS = (0, 50, 100, 250, 500, 1000, 2000)
# Assumed, not measured: what someone who knows the game takes for a turn's first move, and each later one.
PERSON_TURN_SECONDS = 4
PERSON_STEP_SECONDS = 1.5


class Measure(msgspec.Struct, array_like=True):
    """Means. A round has ``turns``, and ``steps`` later moves in them. ``rounds`` are for each of TARGETS."""

    turns: float
    steps: float
    rounds: list[float]


def in_words(rules: Rules, seats: int, pace: Pace, speed: BotSpeed) -> str:
    """Empty for an edition that has not been measured."""
    if (measure := _measures().get(rules.edition, {}).get(seats)) is None:
        return ""
    rounds = rules.rounds or _rounds_to(rules.target, measure)
    if pace == Pace.DAILY:
        turns = _roughly(rounds * measure.turns / seats)
        return ngettext("About %(turns)d turn each.", "About %(turns)d turns each.", turns) % {"turns": turns}
    with_people, with_bots = (_minutes(measure, rounds, share, speed) for share in (1, 1 / seats))
    if rules.minutes and with_people >= rules.minutes:
        return gettext("Then everyone has one last turn.")
    if rules.minutes:
        return ngettext(
            "Someone may reach %(points)d points first, in about %(people)d minute.",
            "Someone may reach %(points)d points first, in about %(people)d minutes.",
            with_people,
        ) % {"points": rules.target, "people": with_people}
    return ngettext(
        "About %(people)d minute with people, %(bots)d against bots.",
        "About %(people)d minutes with people, %(bots)d against bots.",
        with_people,
    ) % {"people": with_people, "bots": with_bots}


@cache
def _measures() -> dict[str, dict[int, Measure]]:
    return msgspec.json.decode(MEASURED.read_bytes(), type=dict[str, dict[int, Measure]])


def _rounds_to(target: int, measure: Measure) -> float:
    above = max(bisect_left(TARGETS, target), 1)
    part = (target - TARGETS[above - 1]) / (TARGETS[above] - TARGETS[above - 1])
    return (1 - part) * measure.rounds[above - 1] + part * measure.rounds[above]


def _minutes(measure: Measure, rounds: float, share_of_people: float, speed: BotSpeed) -> int:
    tempo = TEMPOS[speed]
    by_people = measure.turns * PERSON_TURN_SECONDS + measure.steps * PERSON_STEP_SECONDS
    by_bots = measure.turns * fmean(tempo.bot_turn) + measure.steps * fmean(tempo.bot_step)
    a_round = share_of_people * by_people + (1 - share_of_people) * by_bots
    return _roughly((rounds * a_round + (rounds - 1) * tempo.score_sheet) / 60)


def _roughly(amount: float) -> int:
    step = 1 if amount < 15 else 5 if amount < 100 else 10
    return max(1, step * round(amount / step))
