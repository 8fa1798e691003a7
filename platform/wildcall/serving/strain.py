"""Telling whether this process has time to spare for newcomers."""

import asyncio
import time

_SECONDS_APART = 0.05
# About the last half second counts.
_WEIGHT_OF_LATEST = 0.1
_MOST_LAG_SECONDS = 0.05
_MOST_CPU_SHARE = 0.8


class Strain:
    """It is too high when the event loop runs late, and that is this process's own doing.

    A loop that is late because other programs have the cores would gain nothing from refusals.
    """

    def __init__(self) -> None:
        self._lag = self._cpu_share = 0.0

    @property
    def is_too_high(self) -> bool:
        return self._lag > _MOST_LAG_SECONDS and self._cpu_share > _MOST_CPU_SHARE

    async def measure_for_a_moment(self) -> None:
        began, cpu = time.monotonic(), time.process_time()
        await asyncio.sleep(_SECONDS_APART)
        self.note(time.monotonic() - began, time.process_time() - cpu)

    def note(self, seconds: float, cpu_seconds: float) -> None:
        self._lag += _WEIGHT_OF_LATEST * (seconds - _SECONDS_APART - self._lag)
        self._cpu_share += _WEIGHT_OF_LATEST * (cpu_seconds / seconds - self._cpu_share)
