"""Making short waits prompt, where a sweep on a schedule would be up to its period late.

They are counted down in the process that set them, and not by the broker. Most are overtaken by a
move, and then cost no task at all. If the process dies, the scheduled sweep still finds the work.
"""

import heapq
import logging
from collections.abc import Callable
from threading import Condition, Thread
from time import monotonic, sleep

logger = logging.getLogger(__name__)

# Whatever falls due in between shares the next sweep, and its commit.
_LEAST_SECONDS_APART = 0.05


class Countdowns:
    """At most one for each key. When any have run out, ``on_due`` is called once, on another thread."""

    def __init__(self, on_due: Callable[[], object]) -> None:
        self._on_due = on_due
        self._ends: dict[str, float] = {}
        # One that was replaced or cancelled stays in here until it comes to the top.
        self._soonest_first: list[tuple[float, str]] = []
        self._changed = Condition()
        self._thread = Thread(target=self._run, name="countdowns", daemon=True)

    def start(self, key: str, seconds: float) -> None:
        with self._changed:
            if not self._thread.is_alive():
                self._thread.start()
            end = self._ends[key] = monotonic() + seconds
            heapq.heappush(self._soonest_first, (end, key))
            if self._soonest_first[0] == (end, key):
                self._changed.notify()

    def cancel(self, key: str) -> None:
        with self._changed:
            self._ends.pop(key, None)

    def _run(self) -> None:
        while True:
            with self._changed:
                while not self._take_run_out():
                    self._changed.wait(
                        self._soonest_first[0][0] - monotonic() if self._soonest_first else None
                    )
            try:
                self._on_due()
            except Exception as problem:
                logger.warning("What is due is left to the scheduled sweep: %r", problem)
            sleep(_LEAST_SECONDS_APART)

    def _take_run_out(self) -> list[str]:
        run_out, now = [], monotonic()
        while self._soonest_first:
            end, key = self._soonest_first[0]
            if self._ends.get(key) == end:
                if end > now:
                    break
                run_out.append(key)
                del self._ends[key]
            heapq.heappop(self._soonest_first)
        return run_out
