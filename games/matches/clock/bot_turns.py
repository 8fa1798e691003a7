"""A house bot's move. Whatever goes wrong in choosing it, a legal one is made."""

import logging
from datetime import timedelta
from functools import lru_cache, partial

from django.core.cache import cache

from games import bots
from games.bots.reading import turn_moves
from games.engine.decide import Decision, decide
from games.engine.turns import with_call
from games.engine.views import view_of
from games.matches import log
from games.matches.clock.deadlines import Action, BotTurn, chance
from games.matches.log.head import Head
from games.matches.models import Match, Seat
from groundwork.thinking import Thinkers

logger = logging.getLogger(__name__)

# A slow level that has not moved this long after its time is replaced, for that move, by a quick one.
PATIENCE = timedelta(seconds=5)
UNDERSTUDY = "hard"
THINKERS = 2
_KEPT_SECONDS = 30

# Hints share these, and their queue.
thinkers = Thinkers(THINKERS)


def level_at(match: Match, head: Head, seat: int) -> str:
    """A stand-in plays at the default level."""
    return _levels(match.id, len(head.handovers))[seat] or bots.DEFAULT_LEVEL


def is_slow(match: Match, head: Head, action: Action) -> bool:
    """Such a bot thinks during its pause, and not after it."""
    return isinstance(action, BotTurn) and level_at(match, head, action.seat) in bots.SLOW_LEVELS


def keep_ready(match: Match, head: Head, decision: Decision) -> None:
    """For when the pause is over. One that is lost is thought out again."""
    cache.set(_key_of(match, head), decision, _KEPT_SECONDS)


def kept_ready(match: Match, head: Head) -> Decision | None:
    decision: Decision | None = cache.get(_key_of(match, head))
    return decision


def _key_of(match: Match, head: Head) -> str:
    return f"bot_turn:{match.id}:{head.seq}"


@lru_cache(maxsize=log.MOST_REMEMBERED)
def _levels(match_id: str, handovers: int) -> tuple[str, ...]:
    """Once a match has started, they change only with a handover."""
    return tuple(Seat.objects.filter(match=match_id).values_list("bot", flat=True))


def decide_turn(match: Match, head: Head, seat: int, level: str) -> Decision:
    view = view_of(head.state, seat, own=False)
    history = log.round_as_seen(match.id, head, seat) if level in bots.LEVELS_WITH_MEMORY else []
    choose = partial(bots.choose_move, level, view, chance(head, "move"), history)
    try:
        move = (
            thinkers.run(choose, patience=PATIENCE.total_seconds()) if level in bots.SLOW_LEVELS else choose()
        )
        if isinstance(decision := decide(head.state, seat, move, own=False), list):
            return decision
        logger.error("The %s bot's move in match %s was refused: %s.", level, match.id, decision)
    except Exception:
        logger.exception("The %s bot failed in match %s.", level, match.id)
    if level in bots.SLOW_LEVELS:
        return decide_turn(match, head, seat, UNDERSTUDY)
    return decide(head.state, seat, with_call(view.rules, turn_moves(view)[0]), own=False)
