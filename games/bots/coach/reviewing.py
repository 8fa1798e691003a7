"""Setting each of a player's decisions against the move that ``expert`` would have made."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.bots import expert
from games.bots.coach import moments
from games.bots.coach.reasons import reason_for
from games.bots.coach.report import Chance, Luck, Mistake, Review
from games.bots.minds import mind_for
from games.bots.reading import turn_moves
from games.bots.search.trials import Trials
from games.engine.events import DrawReason, Event, RoundDealt

ROLLOUTS = 400
_MOST_MISTAKES = 5
# A match has hundreds of decisions, so a gap of one or two standard errors would often be chance.
_CLEAR_AT = 3.0
# Of a round's swing. Less than this is within what the outlook itself gets wrong.
_LEAST_COST = 0.02
# Of the match. Once that is as good as decided, the swing itself is next to nothing.
_NEGLIGIBLE = 0.0001
# Giving up this much of a round's swing at each decision leaves an accuracy of 100 / e.
_ACCURACY_SCALE = 0.03


class Verdict(NamedTuple):
    chance: Chance
    cost: float
    swing: float
    mistake: Mistake | None


def review_match(
    events: Sequence[Event],
    seat: int,
    progress: Callable[[int, int], None] = lambda done, total: None,
    *,
    rollouts: int = ROLLOUTS,
    since: int = 0,
) -> Review:
    """Review ``seat`` in a whole log, whose first event has seq 1. The same log gives the same review.

    It is of one holder: the first, or whoever was handed the seat in event ``since``.
    """
    if not events or seat not in range(getattr(events[0], "seats", 0)):
        raise ValueError(f"This log has no seat {seat}.")
    events = moments.until_replaced(events, seat, since)
    decisions, windfalls = moments.decisions(events, seat), moments.windfalls(events, seat)
    verdicts: list[Verdict] = []
    deals = draws = 0.0
    steps: list[moments.Decision | moments.Windfall] = [*decisions, *windfalls]
    steps = sorted((step for step in steps if step.seq > since), key=lambda step: step.seq)
    for done, step in enumerate(steps, start=1):
        if isinstance(step, moments.Decision):
            verdicts.append(judge(step, rollouts))
        elif step.reason is None:
            deals += luck_of(step, max(1, rollouts // 2))
        else:
            draws += luck_of(step, max(1, rollouts // 8))
        progress(done, len(steps))
    mistakes = [verdict.mistake for verdict in verdicts if verdict.mistake]
    return Review(
        seat=seat,
        rounds=len({step.view.round for step in steps})
        if since
        else sum(isinstance(event, RoundDealt) for event in events),
        accuracy=_accuracy(verdicts),
        chances=[verdict.chance for verdict in verdicts],
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MOST_MISTAKES],
        luck=Luck(round(deals, 2), round(draws, 2)),
    )


def judge(decision: moments.Decision, rollouts: int) -> Verdict:
    seq, position_seq, view, history, played = decision
    if view.rules.play_on and view.out:
        # The match has its winner, and only the other places are left to play for.
        return Verdict(Chance(seq, view.round, 0, 0), cost=0, swing=0, mistake=None)
    mind = mind_for(view, history, Random(seq))
    better = expert.search(Trials(mind), turn_moves(view), rollouts)
    # The deals that picked a move flatter it, so fresh ones measure it.
    trials = Trials(mind)
    trials.run(list(dict.fromkeys([played, better])), max(2, trials.affordable(rollouts) // 2))
    of_round, of_match = fmean(trials.round_chances[played]), fmean(trials.match_chances[played])
    gap, swing = trials.gap(better, played), mind.stakes.swing()
    mistake = None
    if gap.mean > max(_CLEAR_AT * gap.error, _LEAST_COST * swing, _NEGLIGIBLE):
        cost, error = round(gap.mean, 5), round(gap.error, 5)
        reason = reason_for(view, history, better, played)
        mistake = Mistake(seq, position_seq, view.round, played, better, cost, error, reason)
    return Verdict(Chance(seq, view.round, round(of_round, 3), round(of_match, 5)), gap.mean, swing, mistake)


def luck_of(windfall: moments.Windfall, deals: int) -> float:
    """What the cards were worth against others that the seat might have had, in chance of the round."""
    mind = mind_for(windfall.view, windfall.history, Random(windfall.seq))
    # A press of the launcher is judged by which cards came, since one that fires none is no windfall.
    by_choice = windfall.reason == DrawReason.TURN and not windfall.view.rules.box.launcher
    return fmean(mind.luck_of(windfall.cards, by_choice=by_choice) for _ in range(deals))


def _accuracy(verdicts: list[Verdict]) -> int | None:
    if not verdicts:
        return None
    # Summed with their signs, so that sampling noise cancels and does not count as error.
    cost, at_stake = sum(verdict.cost for verdict in verdicts), sum(verdict.swing for verdict in verdicts)
    return round(100 * exp(-cost / at_stake / _ACCURACY_SCALE)) if cost > 0 and at_stake > 0 else 100
