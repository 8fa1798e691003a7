from collections import Counter
from functools import partial

from msgspec.structs import replace

from games.engine.event_views import view_event
from games.engine.shuffle import next_shot
from tests.engine.kit import Table, refused

extreme = partial(Table, edition="extreme")
OTHERS = ["G1 G2", "B1 B2"]


def test_a_press_ends_the_turn_whatever_comes():
    table = extreme(["R1 R2", *OTHERS], launcher=(0, 3))
    table.draw(0)
    table.draw(1)
    assert (table.hand_sizes, table.turn) == ([2, 5, 2], 2)


def test_hit_two_is_two_presses_and_a_lost_turn_also_when_turned_up_or_last():
    table = extreme(["RH R2 R3", *OTHERS], launcher=(2, 4))
    table.play(0, "RH")
    assert (table.hand_sizes, table.turn) == ([2, 8, 2], 2)

    table = Table.dealt("RH", edition="extreme", launcher=(0, 2))
    assert (table.hand_sizes, table.turn) == ([5, 3, 3], 1)

    table = extreme(["RH", "G1"], launcher=(2, 0))
    table.play(0, "RH")
    assert table.scores == (4, 0)


def test_an_attack_makes_its_target_press_twice_and_costs_no_turn():
    table = extreme(["WA R2 R3", *OTHERS], launcher=(0, 2))
    with refused("target_required"):
        table.play(0, "WA", "green")
    table.play(0, "WA", "green", target=1)
    assert (table.hand_sizes, table.turn) == ([2, 4, 2], 1)


def test_discard_all_takes_its_color_along_unseen_and_those_cards_do_nothing():
    table = extreme(["RA RS RH G3 W", *OTHERS])
    table.play(0, "RA")
    assert (table.hands[0], table.top, table.turn, table.hand_sizes) == ("G3 W", "RA", 1, [2, 2, 2])
    assert [view_event(table.events[1], seat).cards for seat in (0, 1)] == [("RS", "RH"), None]


def test_a_missed_call_costs_two_presses():
    table = extreme(["RA R2 G3", *OTHERS], launcher=(5, 2))
    table.play(0, "RA")
    table.wait(2)
    table.catch(1, 0)
    assert table.hand_sizes[0] == 8


def test_a_round_is_blocked_only_by_presses_with_no_card_left_to_shoot():
    table = extreme(["G1", "B2"], draw="Y1", launcher=(0, 0, 0, 2, 0, 8))
    for seat in (0, 1, 0, 1, 0):
        table.draw(seat)
    assert table.round_winner is None
    table.draw(1)
    assert (table.round_winner, table.round_result.blocked) == (0, True)


def test_what_is_turned_up():
    assert Table.dealt("GA", edition="extreme").hand_sizes == [3, 3, 3]
    table = Table.dealt("WA", edition="extreme")
    table.choose_color(0, "green")
    assert (table.turn, table.hand_sizes) == (0, [3, 3, 3])


def test_the_seed_gives_each_shot_its_share():
    state = extreme(["R1", "R2"]).state
    shots = Counter(next_shot(replace(state, shots=press)) for press in range(4800))
    expected = {shot: count * 200 for shot, count in Counter(state.rules.box.launcher).items()}
    # The 99.9th percentile of the chi-squared distribution for seven outcomes.
    assert sum((shots[shot] - count) ** 2 / count for shot, count in expected.items()) < 22.5
