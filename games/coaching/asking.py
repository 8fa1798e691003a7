"""A quick question to the coach: a worker thinks, and leaves its answer in the cache for the request."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache import cache

from games.matches.clock import bot_turns
from games.matches.refusals import RefusedError, TableRefusal
from groundwork.waiting import stand_aside

PATIENCE_SECONDS = 10
_SECONDS_BETWEEN_LOOKS = 0.05
_KEPT_SECONDS = 60


def wait_for(key: str, ask: Callable[[], object]) -> Any:
    """``ask`` has ``answer`` called elsewhere, with the same ``key``."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    if key not in cache:
        ask()
        stand_aside()
    while (found := cache.get(key)) is None:
        if time.monotonic() >= give_up_at:
            raise RefusedError(TableRefusal.COACH_BUSY)
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    return found


def answer(key: str, work: Callable[[], object]) -> None:
    cache.set(key, bot_turns.thinkers.run(work, patience=PATIENCE_SECONDS), _KEPT_SECONDS)
