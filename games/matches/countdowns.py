"""Making short waits prompt, where the sweep alone would be up to a second late.

They are counted down in the process that set them, and not by the broker. Most are overtaken by a
move, and then cost no task at all. If the process dies, the sweep still finds them.
"""

import heapq
import logging
from collections.abc import Callable
from threading import Condition, Thread
from time import monotonic

logger = logging.getLogger(__name__)


class Countdowns:
    """At most one for each key. When it runs out, ``on_due`` is called with the key, on another thread."""

    def __init__(self, on_due: Callable[[str], object]) -> None:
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
            key = self._wait_for_one()
            try:
                self._on_due(key)
            except Exception as problem:
                logger.warning("The countdown of %s is left to the sweep: %r", key, problem)

    def _wait_for_one(self) -> str:
        with self._changed:
            while True:
                self._changed.wait_for(lambda: self._soonest_first)
                end, key = self._soonest_first[0]
                if self._ends.get(key) != end:
                    heapq.heappop(self._soonest_first)
                elif (left := end - monotonic()) > 0:
                    self._changed.wait(left)
                else:
                    del self._ends[key]
                    return key
