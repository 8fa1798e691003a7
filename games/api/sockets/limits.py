"""Keeping one client from taking more than its share."""

from collections import Counter
from collections.abc import Sequence
from time import monotonic

from cachetools import TTLCache

from accounts.rates import PerMinute
from games.matches.queries.limits import MOST_SOCKETS, count_sockets
from games.online import attendance

MESSAGES_A_SECOND = 20
BURST = 100

_OPENINGS = PerMinute("sockets", 600)
_PERSONAL_OPENINGS = _OPENINGS._replace(name="personal_sockets")
_flooders: TTLCache[str, bool] = TTLCache(maxsize=10_000, ttl=60)


def admit(visitors: Sequence[str]) -> list[bool]:
    """Whether each may open one more socket, after those before them."""
    return _admit(visitors, count_sockets(visitors), _OPENINGS)


def admit_personal(visitors: Sequence[str]) -> list[bool]:
    """They are counted apart, so that a person's pages take nothing from their program."""
    return _admit(visitors, attendance.count_sockets(visitors), _PERSONAL_OPENINGS)


def _admit(visitors: Sequence[str], open_sockets: Counter[str], openings: PerMinute) -> list[bool]:
    admitted = []
    for visitor in visitors:
        admitted.append(openings.spend(visitor) and open_sockets[visitor] < MOST_SOCKETS)
        open_sockets[visitor] += admitted[-1]
    return admitted


class Allowance:
    """One socket's messages, as a token bucket. It goes into debt, by which a flood is told from a hurry."""

    def __init__(self, visitor: str) -> None:
        self._visitor, self._at = visitor, monotonic()
        # Or reconnecting would buy another burst.
        self._left = 0.0 if visitor in _flooders else float(BURST)

    def spend(self) -> bool:
        now = monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * MESSAGES_A_SECOND) - 1, now
        if self.is_flooded:
            _flooders[self._visitor] = True
        return self._left >= 0

    def refund(self) -> None:
        self._left += 1

    @property
    def is_flooded(self) -> bool:
        return self._left < -BURST
