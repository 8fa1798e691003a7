"""Setting a new try beside the move that was flagged and the coach's, from only what the seat could know."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from games.bots.coach.report import Mistake
from games.bots.coach.reviewing import ROLLOUTS
from games.bots.minds import mind_for
from games.bots.search.trials import Trials
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

Standing = Literal["best", "as_good", "improved", "unclear", "no_better", "same", "worse"]

# In standard errors. Fewer than a review asks for, which has hundreds of decisions to be wrong about.
_CLEAR_AT = 2.5


def compare(
    view: View, history: Sequence[EventView], tried: TurnMove, mistake: Mistake, rng: Random
) -> Standing:
    trials = Trials(mind_for(view, history, rng))
    trials.run([tried, mistake.played, mistake.better], max(2, trials.affordable(ROLLOUTS)))

    def beats(move: TurnMove, other: TurnMove) -> bool:
        gap = trials.gap(move, other)
        return gap.mean > _CLEAR_AT * gap.error

    falls_short = beats(mistake.better, tried)
    if beats(mistake.played, tried):
        return "worse"
    if beats(tried, mistake.played):
        return "improved" if falls_short else "as_good"
    return "no_better" if falls_short else "unclear"
