"""The CPU time that processes and their children use, as the operating system counts it."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil, inf

import psutil

TURNS = 8


@dataclass(frozen=True)
class Cost:
    moves: int = 0
    seconds: float = 0
    cpu_seconds: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Cost") -> "Cost":
        return Cost(
            self.moves + other.moves, self.seconds + other.seconds, self.cpu_seconds + other.cpu_seconds
        )

    @property
    def cpu_ms_by_part(self) -> dict[str, float]:
        return {part: 1000 * seconds / self.moves for part, seconds in self.cpu_seconds.items() if self.moves}

    @property
    def cpu_ms(self) -> float:
        return sum(self.cpu_ms_by_part.values()) if self.moves else inf


Load = Callable[[], Awaitable[Cost]]


async def compare(one: Load, other: Load) -> tuple[Cost, Cost]:
    """They take turns, since a shared machine's speed drifts. The first turn is only to warm up."""
    turns = [(await one(), await other()) for _ in range(1 + TURNS)]
    first, second = (sum(costs, Cost()) for costs in zip(*turns[1:], strict=True))
    return first, second


def p99(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.99 * len(samples)) - 1] if samples else inf


class Meter:
    """It starts when it is made."""

    def __init__(self, pids: Mapping[str, int]) -> None:
        self._pids = pids
        self._used = self._used_so_far()
        self._started = time.perf_counter()

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._started

    def read(self, moves: int) -> Cost:
        return Cost(moves, self.seconds, self._used_so_far() - self._used)

    def _used_so_far(self) -> Counter[str]:
        return Counter({part: _cpu_seconds(pid) for part, pid in self._pids.items()})


def _cpu_seconds(pid: int) -> float:
    parent, total = psutil.Process(pid), 0.0
    for process in [parent, *parent.children(recursive=True)]:
        # One that has ended is counted among its parent's children.
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
