from functools import partial

import pytest

from games.engine.automatic import AutoMoves, automatic_move
from games.engine.commands import MatchRow, Pass, parse_command
from tests.engine.kit import Table, refused

dos = partial(Table, top="", draw="Y1 Y3 Y4 Y5 Y6 Y7", row="R7 Y4", edition="dos")
OTHER = "B1 B4 B5"


def test_the_deal_lays_out_a_row_of_two():
    table = Table.from_deck(f"{'G1 ' * 9} R7 W2 Y1", edition="dos")
    assert (table.row, table.top, table.color, table.turn) == (("R7", "W2"), None, None, 0)


def test_a_turn_is_any_number_of_matches_and_then_a_pass_which_refills_the_row():
    table = dos(["G7 R1 B3 G9 G8 G6", OTHER])
    with refused("match_or_place"):
        table.pass_(0)
    table.match(0, "R7", "G7")
    with refused("already_matched"):
        table.draw(0)
    table.match(0, "Y4", "B3 R1")
    table.pass_(0)
    assert (table.row, table.turn, table.hands[0]) == (("Y1", "Y3"), 1, "G6 G8 G9")


def test_a_match_needs_a_card_of_the_row_and_held_cards_that_add_up():
    table = dos(["G9 G3 B# W2", OTHER], row="R# Y1 G4")
    for card, played, code in [
        ("R7", "G3", "not_in_row"),
        ("G4", "W2 W2", "card_not_held"),
        ("R#", "G9 G3", "wrong_number"),
        ("Y1", "B# W2", "wrong_number"),
    ]:
        with refused(code):
            table.match(0, card, played)
    table.match(0, "R#", "G9 B#")


def test_who_draws_matches_with_any_card_or_else_places_one():
    table = dos(["G7 G8 G6", OTHER])
    with refused("nothing_to_place"):
        table.place(0, "G8")
    table.draw(0)
    assert MatchRow("R7", ("G7",)) in table.view(0).legal
    with refused("already_drawn"):
        table.draw(0)
    table.place(0, "G8")
    assert (table.row, table.turn) == (("R7", "Y4", "G8"), 1)


@pytest.mark.parametrize(
    ("row", "played", "bonuses", "other_holds"),
    [
        ("R7", "R7", 1, 3),
        ("R7", "G7", 0, 3),
        ("R7", "R5 W2", 1, 4),
        ("R7", "R4 G3", 0, 3),
        ("W2", "G#", 1, 3),
        ("W2", "G1 G1", 1, 4),
        ("W2", "G1 R1", 0, 3),
    ],
)
def test_one_color_earns_a_bonus_and_with_two_cards_makes_the_others_draw(row, played, bonuses, other_holds):
    table = dos([f"{played} B9 B9 B9", OTHER], row=row)
    table.match(0, row, played)
    assert (table.progress.bonuses, table.hand_sizes[1]) == (bonuses, other_holds)


def test_bonuses_are_placed_after_the_pass_and_the_last_ends_the_turn():
    table = dos(["R7 Y4 G9 G8 G6 G1 G3", OTHER])
    table.match(0, "R7", "R7")
    table.match(0, "Y4", "Y4")
    table.pass_(0)
    with refused("place_bonus"):
        table.match(0, "Y1", "G1")
    table.place(0, "G9")
    assert table.turn == 0
    table.place(0, "G8")
    assert (table.row, table.turn) == (("Y1", "Y3", "G9", "G8"), 1)


def test_an_empty_hand_wins_at_once_and_what_its_match_made_others_draw_counts():
    table = dos(["R5 W2", "B# W2"])
    table.match(0, "R7", "R5 W2")
    assert table.scores == (61, 0)


@pytest.mark.parametrize("calls_on", ["match", "pass", None])
def test_a_turn_that_ends_on_two_cards_needs_the_call_on_any_of_its_moves(calls_on):
    table = dos(["G7 G8 G9", OTHER])
    table.match(0, "R7", "G7", uno=calls_on == "match")
    assert automatic_move(table.state, 0, AutoMoves.OFF) == (Pass() if calls_on == "match" else None)
    table.pass_(0, uno=calls_on == "pass")
    assert (table.uno_window is None) == bool(calls_on)


def test_a_reshuffle_takes_all_the_discards_and_a_draw_of_nothing_still_allows_placing():
    table = dos(["G7 G8 G9 G6", OTHER], draw="")
    table.match(0, "R7", "G7")
    table.pass_(0)
    assert (len(table.row), table.draw_count) == (2, 1)

    table = dos(["G8 G9", OTHER], draw="")
    table.draw(0)
    table.place(0, "G8")
    assert (table.turn, table.uno_window) == (1, None)


def test_a_timeout_draws_and_puts_the_card_in_the_row_with_the_call():
    table = dos(["G7 G8", OTHER])
    table.time_out()
    assert (table.hands[0], table.row[-1], table.turn, table.uno_window) == ("G7 G8", "Y1", 1, None)


def test_the_commands_of_a_pile_are_no_part_of_it():
    with refused("foreign_move"):
        dos(["G7", OTHER]).play(0, "G7")
    assert parse_command({"type": "match", "card": "R7", "with": ["W2", "R5"]}) == MatchRow(
        "R7", ("W2", "R5")
    )
