"""Who sits with whom. Pure, so it knows players only by number."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from heapq import merge
from itertools import takewhile
from typing import NamedTuple, TypeAlias

# In rating points. A wait is counted in steps: seconds in a live pool, minutes in a daily one.
FIRST_RANGE = 100
RANGE_PER_STEP = 25
# Two who have lately met more than once wait this long for each further meeting, in case others come.
STEPS_PER_REPEAT = 10
MOST_STEPS_FOR_REPEATS = 60

Pair: TypeAlias = frozenset[int]


class Waiter(NamedTuple):
    rating: float
    player: int
    waited: float


class Relations(NamedTuple):
    blocked: Collection[Pair] = ()
    recent_meetings: Mapping[Pair, int] = {}

    def allow(self, candidate: Waiter, table: list[Waiter], *, repeats: bool) -> bool:
        pairs = [Pair((candidate.player, seated.player)) for seated in table]
        if candidate in table or any(pair in self.blocked for pair in pairs):
            return False
        met = max(self.recent_meetings.get(pair, 0) for pair in pairs)
        hold = min(STEPS_PER_REPEAT * (met - 1), MOST_STEPS_FOR_REPEATS)
        return not met or (repeats and table[0].waited >= hold)


def form_tables(waiters: Sequence[Waiter], seats: int, relations: Relations) -> list[list[Waiter]]:
    """Build a table around each waiter in turn, longest wait first, from the nearest ratings in range.

    >>> waiters = [Waiter(1500, 1, waited=3), Waiter(1900, 2, waited=2), Waiter(1560, 3, waited=0)]
    >>> [[waiter.player for waiter in table] for table in form_tables(waiters, 2, Relations())]
    [[1, 3]]
    """
    by_rating, unseated, tables = sorted(waiters), set(waiters), []
    for anchor in sorted(waiters, key=lambda waiter: -waiter.waited):
        if anchor in unseated and (table := _table_around(anchor, by_rating, seats, relations)):
            tables.append(table)
            unseated.difference_update(table)
            for waiter in table:
                del by_rating[bisect_left(by_rating, waiter)]
    return tables


def _table_around(anchor: Waiter, by_rating: list[Waiter], seats: int, relations: Relations) -> list[Waiter]:
    table = [anchor]
    for repeats in (False, True):
        for candidate in _in_range(by_rating, anchor):
            if relations.allow(candidate, table, repeats=repeats):
                table.append(candidate)
            if len(table) == seats:
                return table
    return []


def _in_range(by_rating: list[Waiter], anchor: Waiter) -> Iterator[Waiter]:
    """Those within the anchor's range, nearest first."""

    def distance(waiter: Waiter) -> float:
        return abs(waiter.rating - anchor.rating)

    at, reach = bisect_left(by_rating, anchor), FIRST_RANGE + RANGE_PER_STEP * anchor.waited
    below = (by_rating[index] for index in range(at - 1, -1, -1))
    above = (by_rating[index] for index in range(at + 1, len(by_rating)))
    return takewhile(lambda waiter: distance(waiter) <= reach, merge(below, above, key=distance))
