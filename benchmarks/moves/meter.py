"""The CPU time that processes and their children use, as the operating system counts it."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    moves_per_second: float
    cpu_ms_by_part: dict[str, float]

    @property
    def cpu_ms(self) -> float:
        return sum(self.cpu_ms_by_part.values())


class Meter:
    """It starts when it is made."""

    def __init__(self, pids: Mapping[str, int]) -> None:
        self._pids = pids
        self._used = {part: _cpu_seconds(pid) for part, pid in pids.items()}
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def read(self, moves: int) -> Cost:
        rate = moves / self.seconds
        used = {part: _cpu_seconds(pid) - self._used[part] for part, pid in self._pids.items()}
        return Cost(rate, {part: 1000 * seconds / moves for part, seconds in used.items()})


def _cpu_seconds(pid: int) -> float:
    parent, total = psutil.Process(pid), 0.0
    for process in [parent, *parent.children(recursive=True)]:
        # One that has ended is counted among its parent's children.
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
