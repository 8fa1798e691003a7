"""Who sits with whom in a round. A pure function of the field and a seed.

It starts from the order of the standings, and swaps two players for as long as that makes the tables better.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

# What a fault costs. Each outweighs any number of those below it, the last being a point between two players.
_BLOCKED = 10**9
_ODD_TABLE_AGAIN = 10**6
_MET_BEFORE = 10**3

# How many tables away a swap is sought: for a player with a fault, and for any other.
_FAR, _NEAR = 25, 2
# Swaps can get stuck in a small field, so it is also tried from other orders, up to this many players in all.
_PLAYERS_TRIED = 240


class Contender(NamedTuple):
    """``met`` says how often they have shared a table with each other player, by id."""

    id: int
    points: int = 0
    odd_tables: int = 0
    met: Mapping[int, int] = {}
    blocked: frozenset[int] = frozenset()


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as hold everybody, as even as can be, and never a seat alone. The odd ones come last.

    >>> table_sizes(11, 4), table_sizes(9, 4), table_sizes(7, 2)
    ([4, 4, 3], [3, 3, 3], [2, 2, 3])
    """
    tables = min(-(-players // size), players // 2)
    each, spare = divmod(players, tables)
    return sorted([each + 1] * spare + [each] * (tables - spare), key=lambda seats: abs(seats - size))


def seat(field: Sequence[Contender], size: int, seed: str) -> list[list[int]]:
    """The ids at each table, in playing order. The leaders' table comes first."""
    rng, order = Random(seed), sorted(field)
    rng.shuffle(order)
    order.sort(key=lambda player: -player.points)
    best = _Room(_with_odd_tables_shared_out(order, size), size)
    for _attempt in range(_PLAYERS_TRIED // len(order) if best.cost() >= _MET_BEFORE else 0):
        rng.shuffle(order)
        best = min(best, _Room(_with_odd_tables_shared_out(order, size), size), key=_Room.cost)
    tables = sorted(best.tables, key=lambda table: -sum(player.points for player in table) / len(table))
    return [rng.sample([player.id for player in table], len(table)) for table in tables]


def _with_odd_tables_shared_out(order: list[Contender], size: int) -> list[Contender]:
    """Moves to the end those who have sat at the fewest odd tables, and of those the last in the order."""
    odd_seats = sum(seats for seats in table_sizes(len(order), size) if seats != size)
    most_spared_last = sorted(order, key=lambda player: -player.odd_tables)
    chosen = {player.id for player in most_spared_last[len(order) - odd_seats :]}
    return sorted(order, key=lambda player: player.id in chosen)


class _Room:
    """Tables filled in ``order``, and then improved until no swap within reach helps."""

    def __init__(self, order: Sequence[Contender], size: int) -> None:
        waiting, self._size = iter(order), size
        self.tables = [[next(waiting) for _seat in range(seats)] for seats in table_sizes(len(order), size)]
        places = [(number, seat) for number, table in enumerate(self.tables) for seat in range(len(table))]
        while sum(self._swap_for_the_better(number, seat) for number, seat in places):
            pass

    def cost(self) -> int:
        pairs = sum(_friction(one, [other]) for table in self.tables for one, other in combinations(table, 2))
        return pairs + sum(self._unfairness(player, table) for table in self.tables for player in table)

    def _swap_for_the_better(self, number: int, seat: int) -> bool:
        table = self.tables[number]
        player = table[seat]
        cost_here = self._cost_at(player, table, seat)
        reach = _FAR if cost_here >= _MET_BEFORE else _NEAR
        gain, swap = 0, None
        for other in (
            self.tables[max(0, number - reach) : number] + self.tables[number + 1 : number + 1 + reach]
        ):
            for other_seat, rival in enumerate(other):
                before = cost_here + self._cost_at(rival, other, other_seat)
                after = self._cost_at(rival, table, seat) + self._cost_at(player, other, other_seat)
                if before - after > gain:
                    gain, swap = before - after, (other, other_seat)
        if swap:
            other, other_seat = swap
            table[seat], other[other_seat] = other[other_seat], player
        return swap is not None

    def _cost_at(self, player: Contender, table: list[Contender], seat: int) -> int:
        return _friction(player, table[:seat] + table[seat + 1 :]) + self._unfairness(player, table)

    def _unfairness(self, player: Contender, table: list[Contender]) -> int:
        return 0 if len(table) == self._size else _ODD_TABLE_AGAIN * player.odd_tables


def _friction(player: Contender, others: Iterable[Contender]) -> int:
    """The same either way round, so that every swap lowers the whole cost and the search ends."""
    return sum(
        abs(player.points - other.points)
        + _MET_BEFORE * (player.met.get(other.id, 0) + other.met.get(player.id, 0))
        + _BLOCKED * (other.id in player.blocked or player.id in other.blocked)
        for other in others
    )
