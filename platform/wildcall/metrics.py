"""Timings from every process, added up in the cache so that any web process can report the whole site."""

import logging
from bisect import bisect_left
from collections import Counter
from itertools import accumulate
from threading import Lock, Timer

from django.core.cache import cache

from games.matches import signals

logger = logging.getLogger(__name__)

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.2, 0.25, 0.5, 1.0, 2.5, 10.0, 60.0)
_NAMES = [*map(str, _BOUNDS), "+Inf"]
_FLUSH_AFTER_SECONDS = 5

_unsent: Counter[str] = Counter()
_lock = Lock()


@signals.timed.listen
def _record(timing: signals.Timing) -> None:
    what, seconds, count = timing
    with _lock:
        if not _unsent:
            timer = Timer(_FLUSH_AFTER_SECONDS, flush)
            timer.daemon = True
            timer.start()
        _unsent[f"metric:{what}:to:{_NAMES[bisect_left(_BOUNDS, seconds)]}"] += count
        _unsent[f"metric:{what}:sum"] += round(count * seconds * 1e6)  # in microseconds


def flush() -> None:
    with _lock:
        sending = _unsent.copy()
        _unsent.clear()
    try:
        for key, amount in sending.items():
            cache.add(key, 0, timeout=None)
            cache.incr(key, amount)
    except Exception as problem:
        logger.warning("Some timings were lost: %r", problem)


def histogram(what: str) -> tuple[list[tuple[str, float]], float]:
    """Cumulative counts by upper bound, and the sum in seconds."""
    keys = [f"metric:{what}:to:{name}" for name in _NAMES]
    stored = cache.get_many(keys)
    counts = accumulate(stored.get(key, 0) for key in keys)
    buckets = list(zip(_NAMES, counts, strict=True))
    return buckets, cache.get(f"metric:{what}:sum", 0) / 1e6
