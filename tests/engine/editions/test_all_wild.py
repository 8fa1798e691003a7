from functools import partial

import pytest

from games.engine.commands import Draw, Play
from tests.engine.kit import Table, refused

all_wild = partial(Table, top="W", draw="W " * 8, edition="all_wild")


def test_any_card_goes_on_any_and_no_color_is_named():
    table = all_wild(["W WR WK", "W W"], top="W4")
    assert table.view(0).legal == [Play("W"), Play("WR"), Play("WK"), Draw()]
    table.play(0, "W", "red")
    assert table.color is None


def test_a_draw_four_is_drawn_at_once():
    table = all_wild(["W4 W W", "W", "W"])
    table.play(0, "W4")
    assert (table.hand_sizes, table.turn) == ([2, 5, 1], 2)


@pytest.mark.parametrize(("seats", "turn"), [(2, 0), (3, 0), (4, 3)])
def test_skip_two_skips_two_seats(seats, turn):
    table = all_wild(["WK2 W W"] + ["W"] * (seats - 1))
    table.play(0, "WK2")
    assert table.turn == turn


def test_a_targeted_draw_costs_no_turn_and_a_swap_needs_a_target():
    table = all_wild(["WT2 W W", "WX W", "WR"])
    table.play(0, "WT2", target=1)
    with refused("target_required"):
        table.play(1, "WX")
    table.play(1, "WX", target=2)
    assert table.hands == ["W W", "WR", "W W W"]


@pytest.mark.parametrize("card", ["W4", "WD2", "WK", "WR"])
def test_the_card_turned_up_does_nothing(card):
    table = Table.from_deck(f"{'W ' * 9} {card} W W", edition="all_wild")
    assert (table.top, table.turn, table.direction, table.hand_sizes) == (card, 0, 1, [3, 3, 3])
