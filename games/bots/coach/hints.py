"""A move to suggest, quickly enough to answer a request in place."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.bots import expert
from games.bots.coach.reasons import Reason, reason_for
from games.bots.minds import mind_for
from games.bots.reading import turn_moves
from games.bots.search.trials import Trials
from games.engine.commands import MatchRow, Play, TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

_ROLLOUTS = 300


class Hint(Struct, frozen=True):
    """``move`` is one of the view's ``legal``."""

    move: TurnMove
    reason: Reason


def hint(view: View, history: Sequence[EventView], rng: Random) -> Hint | None:
    """None when the view offers no turn move."""
    moves = turn_moves(view)
    if len(moves) < 2:
        # Out of turn, there is always the choice of waiting.
        reason = Reason.ONLY_MOVE if view.turn == view.seat else Reason.JUMP_IN
        return next((Hint(move, reason) for move in moves), None)
    trials = Trials(mind_for(view, history, rng))
    best = expert.search(trials, moves, _ROLLOUTS)
    # The reason sets it against the most tempting other move, and any play tempts more than a draw.
    others = [move for _, move in trials.ranked(moves)] + moves
    rival = min(
        (move for move in others if move != best), key=lambda move: not isinstance(move, Play | MatchRow)
    )
    return Hint(best, reason_for(view, history, best, rival))
