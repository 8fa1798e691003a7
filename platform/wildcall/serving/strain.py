"""Telling whether this process has time to spare for newcomers."""

import asyncio
import time

from games.matches import signals

_SECONDS_APART = 0.05
# About the last half second counts.
_WEIGHT_OF_LATEST = 0.1
_MOST_LAG_SECONDS = 0.05
_MOST_LATENESS_SECONDS = 0.3
_MOST_CPU_SHARE = 0.8


class Strain:
    """It is too high when the event loop or the bots run late, and that is this process's own doing.

    One that is late because other programs have the cores would gain nothing from refusals.
    """

    def __init__(self) -> None:
        self._lag = self._lateness = self._cpu_share = 0.0
        signals.timed.listen(self._note_lateness)

    @property
    def is_too_high(self) -> bool:
        is_late = self._lag > _MOST_LAG_SECONDS or self._lateness > _MOST_LATENESS_SECONDS
        return is_late and self._cpu_share > _MOST_CPU_SHARE

    async def measure_for_a_moment(self) -> None:
        began, cpu = time.monotonic(), time.process_time()
        await asyncio.sleep(_SECONDS_APART)
        self.note(time.monotonic() - began, time.process_time() - cpu)

    def note(self, seconds: float, cpu_seconds: float) -> None:
        self._lag += _WEIGHT_OF_LATEST * (seconds - _SECONDS_APART - self._lag)
        self._cpu_share += _WEIGHT_OF_LATEST * (cpu_seconds / seconds - self._cpu_share)
        self._lateness *= 1 - _WEIGHT_OF_LATEST

    def _note_lateness(self, timing: signals.Timing) -> None:
        """Only `serve` hears of any, since only there do the bots share the interpreter."""
        if timing.what == "lateness":
            # Capped, or one deadline from before a restart would count for seconds.
            self._lateness += _WEIGHT_OF_LATEST * (min(timing.seconds, 1) - self._lateness)
