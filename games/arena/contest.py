"""Many matches with the seats rotated. Each has a seed of its own, so the result is the same on any cores."""

import signal
from collections.abc import Iterator
from functools import cache
from multiprocessing import Pool
from typing import NamedTuple

from msgspec import Struct

from games.arena.match import Match, play_match
from games.arena.own_seats import play_with_own_bots
from games.bots import LEVELS, SLOW_LEVELS
from games.engine.events import MatchEnded, RoundEnded
from games.engine.options import Rules
from games.own_bots.asking import DEFAULT_MOVE_SECONDS, Fault, OwnBot

_QUICK_MATCHES_PER_TASK = 4

# Each process of the arena loads an author's bot once.
own_bot = cache(OwnBot)


class Outcome(NamedTuple):
    """``winners`` and the keys of ``faults`` are positions in the contest's levels."""

    number: int
    winners: list[int]
    rounds: int
    faults: dict[int, Fault]


class Contest(Struct, frozen=True):
    levels: tuple[str, ...]  # or the names of authors' bots
    rules: Rules
    matches: int
    seed: int
    move_seconds: float = DEFAULT_MOVE_SECONDS

    def play(self, number: int) -> Outcome:
        """Every rotation of the seats gets the same deals, which takes some luck out of the result."""
        deal, rotation = divmod(number, len(self.levels))
        entries = [(seat + rotation) % len(self.levels) for seat in range(len(self.levels))]
        names, seed = [self.levels[entry] for entry in entries], f"arena:{self.seed}:{deal}"
        own = {seat: own_bot(name) for seat, name in enumerate(names) if name not in LEVELS}
        if own:
            match = Match.seeded([name if name in LEVELS else None for name in names], self.rules, seed)
            faults, log = play_with_own_bots(match, own, self.move_seconds), match.log
        else:
            faults, log = {}, play_match(names, self.rules, seed)
        return Outcome(
            number,
            [entries[seat] for seat in log[-1].winners] if isinstance(log[-1], MatchEnded) else [],
            sum(isinstance(each, RoundEnded) for each in log),
            {entries[seat]: fault for seat, fault in faults.items()},
        )

    def outcomes(self, processes: int) -> Iterator[Outcome]:
        """In the order that they finish."""
        if min(processes, self.matches) == 1:
            yield from map(self.play, range(self.matches))
            return
        per_task = _QUICK_MATCHES_PER_TASK if (LEVELS.keys() - SLOW_LEVELS) >= set(self.levels) else 1
        # Ctrl-C is for the parent alone, which then ends the pool.
        with Pool(min(processes, self.matches), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap_unordered(self.play, range(self.matches), per_task)
