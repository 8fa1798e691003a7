"""Many matches with the seats rotated. Each has a seed of its own, so the result is the same on any cores."""

import signal
from collections.abc import Iterator
from multiprocessing import Pool
from typing import NamedTuple

from msgspec import Struct

from games.arena.match import play_match
from games.bots import SLOW_LEVELS
from games.engine.events import MatchEnded, RoundEnded
from games.engine.options import Rules

_QUICK_MATCHES_PER_TASK = 4


class Outcome(NamedTuple):
    winners: list[int]  # positions in the contest's levels
    rounds: int


class Contest(Struct, frozen=True):
    levels: tuple[str, ...]
    rules: Rules
    matches: int
    seed: int

    def play(self, number: int) -> Outcome:
        """Every rotation of the seats gets the same deals, which takes some luck out of the result."""
        deal, rotation = divmod(number, len(self.levels))
        entries = [(seat + rotation) % len(self.levels) for seat in range(len(self.levels))]
        log = play_match([self.levels[entry] for entry in entries], self.rules, f"arena:{self.seed}:{deal}")
        end = log[-1]
        assert isinstance(end, MatchEnded)
        return Outcome(
            [entries[seat] for seat in end.winners], sum(isinstance(each, RoundEnded) for each in log)
        )

    def outcomes(self, processes: int) -> Iterator[Outcome]:
        """In the order that they finish."""
        if min(processes, self.matches) == 1:
            yield from map(self.play, range(self.matches))
            return
        per_task = _QUICK_MATCHES_PER_TASK if SLOW_LEVELS.isdisjoint(self.levels) else 1
        # Ctrl-C is for the parent alone, which then ends the pool.
        with Pool(min(processes, self.matches), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap_unordered(self.play, range(self.matches), per_task)
