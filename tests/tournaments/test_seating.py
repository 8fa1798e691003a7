from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from games.matches.queries.results import points
from games.tournaments.seating import Contender, seat, table_sizes


def play(players, size, rounds, seed=0):
    """Each round's field and its tables, with places drawn by lot."""
    rng, earned, odd, met = Random(seed), Counter(), Counter(), defaultdict(Counter)
    for number in range(rounds):
        field = [Contender(one, earned[one], odd[one], dict(met[one])) for one in range(players)]
        tables = seat(field, size, f"{seed}:{number}")
        yield field, tables
        for table in tables:
            odd.update(table if len(table) != size else [])
            for one, worth in zip(table, points(rng.sample(range(len(table)), len(table))), strict=True):
                earned[one] += int(worth)
                met[one].update(other for other in table if other != one)


def repeats(field, tables):
    return sum(other in field[one].met for table in tables for one, other in combinations(table, 2))


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [
        (11, 4, [4, 4, 3]),
        (5, 4, [3, 2]),
        (2, 4, [2]),
        (3, 2, [3]),
        (5, 2, [2, 3]),
        (4, 3, [2, 2]),
        (10, 4, [4, 3, 3]),
    ],
)
def test_table_sizes(players, size, sizes):
    assert table_sizes(players, size) == sizes


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
def test_any_field_from_2_to_500_is_seated_whole_at_tables_as_near_the_size_as_can_be(size):
    for players in range(2, 501):
        # Every number at one size or another, and the small ones, where the odd cases are, at each.
        if players < 30 or players % 3 == size % 3:
            tables = seat([Contender(one) for one in range(players)], size, str(players))
            assert sorted(one for table in tables for one in table) == list(range(players))
            assert sorted(map(len, tables)) == sorted(table_sizes(players, size))
        sizes = table_sizes(players, size)
        assert (sum(sizes), min(sizes) >= 2, max(sizes) - min(sizes) <= 1) == (players, True, True)
        if size == 2:
            assert sizes.count(3) == players % 2
        else:
            assert max(sizes) <= size
            assert size * (len(sizes) - 1) < players


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("players", [2, 3, 5, 7, 11, 14, 23, 47, 101, 499, 500])
def test_over_the_rounds_odd_tables_are_shared_out_and_repeats_are_few(players, size):
    for field, tables in play(players, size, rounds=5, seed=players):
        assert sorted(one for table in tables for one in table) == list(range(players))
        odd_tables = [player.odd_tables for player in field]
        assert max(odd_tables) - min(odd_tables) <= 1
        if players >= 47:
            assert repeats(field, tables) == 0


def test_a_small_field_meets_as_many_as_it_can():
    assert [repeats(*seated) for seated in play(4, 2, rounds=3)] == [0, 0, 0]
    assert [repeats(*seated) for seated in play(9, 3, rounds=3)] == [0, 0, 0]
    assert [repeats(*seated) for seated in play(16, 4, rounds=2)] == [0, 0]
    # Two tables cannot be mixed without a pair from each meeting again at both.
    assert [repeats(*seated) for seated in play(8, 4, rounds=2)] == [0, 4]


def test_players_sit_by_standing_with_the_leaders_at_the_first_table():
    field = [Contender(one, points=one) for one in range(12)]
    assert [sorted(table) for table in seat(field, 4, "")] == [[8, 9, 10, 11], [4, 5, 6, 7], [0, 1, 2, 3]]
    *_earlier, (field, tables) = play(200, 4, rounds=4)
    spreads = [
        max(points) - min(points) for points in ([field[one].points for one in table] for table in tables)
    ]
    assert sum(spreads) / len(spreads) < 2


def test_a_blocked_pair_is_kept_apart_even_when_level_at_the_top():
    field = [
        Contender(0, 24, blocked=frozenset([1])),
        Contender(1, 24),
        *(Contender(one) for one in range(2, 5)),
    ]
    for seed in range(20):
        assert not any({0, 1} <= set(table) for table in seat(field, 4, str(seed)))


def test_the_seed_decides_and_the_order_of_the_field_does_not():
    field = [Contender(one) for one in range(40)]
    assert seat(field, 4, "a") == seat(field[::-1], 4, "a") != seat(field, 4, "b")
