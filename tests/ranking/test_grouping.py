from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from games.ranking.grouping import FIRST_RANGE, RANGE_PER_STEP, Pair, Relations, Waiter, form_tables
from tests.engine.examples import examples


def tables(*waiters, seats=2, blocked=(), meetings=None):
    """Each waiter is a rating and a wait, and is known by position."""
    numbered = [Waiter(rating, player, waited) for player, (rating, waited) in enumerate(waiters)]
    met = {Pair(pair): count for pair, count in (meetings or {}).items()}
    formed = form_tables(numbered, seats, Relations(set(map(Pair, blocked)), met))
    return [[waiter.player for waiter in table] for table in formed]


def test_the_longest_waiter_gets_the_nearest_rating():
    assert tables((1500, 1), (1510, 0), (1560, 2)) == [[2, 1]]


def test_the_range_widens_with_waiting():
    assert tables((1500, 7), (1800, 0)) == []
    assert tables((1500, 8), (1800, 0)) == [[0, 1]]


def test_someone_with_nobody_in_range_holds_nobody_up():
    assert tables((2500, 9), (1500, 1), (1500, 0)) == [[1, 2]]


def test_a_block_between_any_two_keeps_them_apart():
    waiters = [(1500, 999), (1501, 0), (1502, 0), (1503, 0)]
    assert tables(*waiters, seats=3, blocked=[(1, 2)]) == [[0, 1, 3]]
    assert tables(*waiters, seats=4, blocked=[(1, 2)]) == []


def test_a_new_opponent_is_preferred_to_a_nearer_one_just_played():
    assert tables((1500, 1), (1500, 0), (1600, 0), meetings={(0, 1): 1}) == [[0, 2]]


def test_two_who_keep_meeting_wait_longer_each_time_but_not_forever():
    def first_seated_after(meetings):
        return next(
            wait for wait in range(999) if tables((1500, wait), (1500, 0), meetings={(0, 1): meetings})
        )

    assert [first_seated_after(meetings) for meetings in (1, 2, 3, 50)] == [0, 10, 20, 60]


@examples(200)
@given(
    waiters=st.lists(st.tuples(st.integers(1200, 1800), st.integers(0, 12)), max_size=14),
    blocked=st.lists(st.tuples(st.integers(0, 13), st.integers(0, 13)), max_size=10),
    seats=st.integers(2, 4),
)
def test_tables_are_full_disjoint_in_range_and_leave_no_suitable_pair(waiters, blocked, seats):
    def suits(anchor, other):
        reach = FIRST_RANGE + RANGE_PER_STEP * waiters[anchor][1]
        return abs(waiters[anchor][0] - waiters[other][0]) <= reach

    formed, apart = tables(*waiters, seats=seats, blocked=blocked), set(map(Pair, blocked))
    seated = [player for table in formed for player in table]
    assert len(set(seated)) == len(seated) == seats * len(formed)
    for table in formed:
        assert all(suits(table[0], other) for other in table)
        assert not apart & set(map(Pair, combinations(table, 2)))
    for one, other in combinations(set(range(len(waiters))) - set(seated), 2) if seats == 2 else ():
        assert Pair((one, other)) in apart or not (suits(one, other) or suits(other, one))
