"""A move to suggest, quickly enough to answer a request in place."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from games.bots import expert, normal
from games.bots.coach.reasons import Reason, reason_for
from games.bots.model.moves import by_lean_move
from games.bots.reading import is_modelled, turn_moves
from games.bots.search.rollouts import Trials
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

_ROLLOUTS = 300


class Hint(Struct, frozen=True):
    """``move`` is one of the view's ``legal``."""

    move: TurnMove
    reason: Reason


def hint(view: View, history: Sequence[EventView], rng: Random) -> Hint | None:
    """None when the view offers no turn move."""
    if (moves := turn_moves(view)) and not is_modelled(view.rules):
        reason = Reason.BETTER_ODDS if len(moves) > 1 else Reason.ONLY_MOVE
        return Hint(normal.choose(view, moves, rng, history), reason)
    options = by_lean_move(turn_moves(view))
    if len(options) < 2:
        # Out of turn, there is always the choice of waiting.
        reason = Reason.ONLY_MOVE if view.turn == view.seat else Reason.JUMP_IN
        return next((Hint(move, reason) for move in options.values()), None)
    trials = Trials(view, history, rng)
    best = expert.search(trials, list(options), _ROLLOUTS)
    # The reason sets it against the most tempting other move, and any play tempts more than a draw.
    others = [move for _, move in trials.ranked(list(options))] + list(options)
    rival = min((move for move in others if move != best), key=lambda move: move[0] not in view.hand)
    return Hint(options[best], reason_for(trials.known, best, rival, history))
