"""Hints, which are for practice: never where another person, or a rating, would be up against them.

A worker thinks, and leaves its answer in the cache for the request that is waiting.
"""

import time
from collections.abc import Callable
from functools import partial
from random import Random

from django.core.cache import cache

from games.bots import coach
from games.bots.reading import turn_moves
from games.engine.views import view_of
from games.matches import log
from games.matches.clock import bot_turns
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal
from groundwork.waiting import stand_aside

PATIENCE_SECONDS = 10
_SECONDS_BETWEEN_LOOKS = 0.05
_KEPT_SECONDS = 60


def hint_for(viewer: Viewer, delegate: Callable[[str, int, int], object]) -> coach.Hint:
    """``delegate`` has ``work_out`` called elsewhere."""
    match, seat = viewer.match, viewer.require_seat()
    if not match.is_practice:
        raise RefusedError(TableRefusal.NO_HINTS)
    head = log.latest(match)
    if not turn_moves(view_of(head.state, seat)):
        raise RefusedError(TableRefusal.NOTHING_TO_HINT)
    key, give_up_at = _key_of(match.id, head.seq, seat), time.monotonic() + PATIENCE_SECONDS
    if key not in cache:
        delegate(match.id, head.seq, seat)
        stand_aside()
    while not isinstance(hint := cache.get(key), coach.Hint):
        if time.monotonic() >= give_up_at:
            raise RefusedError(TableRefusal.COACH_BUSY)
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return hint


def work_out(match_id: str, seq: int, seat: int) -> None:
    head = log.head_at(match_id, seq)
    # Seeded, so that asking again gives the same answer.
    work = partial(
        coach.hint, view_of(head.state, seat), log.round_as_seen(match_id, head, seat), Random(seq)
    )
    cache.set(
        _key_of(match_id, seq, seat), bot_turns.thinkers.run(work, patience=PATIENCE_SECONDS), _KEPT_SECONDS
    )


def _key_of(match_id: str, seq: int, seat: int) -> str:
    return f"hint:{match_id}:{seq}:{seat}"
