"""Making short waits prompt, where a sweep on a schedule would be up to its period late.

They are counted down in the process that set them, and not by the broker. Most are overtaken by a
move, and then cost no task at all. If the process dies, the scheduled sweep still finds the work.
"""

import heapq
import logging
import time
from collections.abc import Callable
from math import floor
from threading import Condition, Thread

from django.core.cache import cache

logger = logging.getLogger(__name__)

# Countdowns end on a tick of the wall clock, so all that end within one share a sweep and its commit.
TICKS_A_SECOND = 20
# Names of ticks come round again, long after they have expired, so that they do not fill the cache.
_TICK_NAMES = 10 * TICKS_A_SECOND


class Countdowns:
    """At most one for each key. When any have run out, ``on_due`` is called once, on another thread.

    Of all the processes that count under one ``shared_name``, only one makes the call for a tick.
    """

    def __init__(self, on_due: Callable[[], object], shared_name: str = "") -> None:
        self._on_due, self._shared_name = on_due, shared_name
        self._ends: dict[str, int] = {}
        # One that was replaced or cancelled stays in here until it comes to the top.
        self._soonest_first: list[tuple[int, str]] = []
        self._changed = Condition()
        self._thread = Thread(target=self._run, name="countdowns", daemon=True)

    def start(self, key: str, seconds: float) -> None:
        with self._changed:
            if not self._thread.is_alive():
                self._thread.start()
            # Never a tick that has passed, whose call may have been made already.
            tick = self._ends[key] = floor((time.time() + max(seconds, 0)) * TICKS_A_SECOND) + 1
            heapq.heappush(self._soonest_first, (tick, key))
            if self._soonest_first[0] == (tick, key):
                self._changed.notify()

    def cancel(self, key: str) -> None:
        with self._changed:
            self._ends.pop(key, None)

    def _run(self) -> None:
        while True:
            with self._changed:
                while not (run_out := self._take_run_out()):
                    soonest = self._soonest_first
                    self._changed.wait(soonest[0][0] / TICKS_A_SECOND - time.time() if soonest else None)
            try:
                if self._is_first_at(max(run_out.values())):
                    self._on_due()
            except Exception as problem:
                logger.warning("What is due is left to the scheduled sweep: %r", problem)

    def _take_run_out(self) -> dict[str, int]:
        run_out, now = {}, time.time()
        while self._soonest_first:
            tick, key = self._soonest_first[0]
            if self._ends.get(key) == tick:
                if tick / TICKS_A_SECOND > now:
                    break
                run_out[key] = self._ends.pop(key)
            heapq.heappop(self._soonest_first)
        return run_out

    def _is_first_at(self, tick: int) -> bool:
        return not self._shared_name or cache.add(
            f"{self._shared_name}:{tick % _TICK_NAMES}", True, timeout=2
        )
