from functools import partial

from games.engine.commands import Deal
from games.engine.decide import decide_for_server, start_match
from games.engine.evolve import fold
from games.engine.options import Rules
from tests.engine.kit import Table, refused

DRAW = "Y1/T1 Y2/T2 Y3/W Y4/O4 Y6/P6 B1/V1 B4/V4 G9/T9"
flip = partial(Table, top="G7/TD5 R9/V9", draw=DRAW, edition="flip")
dark = partial(flip, top="R9/P9", side="dark")
OTHERS = ["G1/O1 G2/O2", "B2/V2 B3/V3"]


def dealt(turned_up):
    return Table.from_deck(f"{'R1/P1 ' * 9} {turned_up} {DRAW}", edition="flip")


def test_a_flip_turns_over_every_hand_and_both_piles_and_the_new_top_card_does_nothing():
    table = flip(["RF/P1 R2/P2 R3/P3", *OTHERS])
    table.play(0, "RF")
    assert (table.side, table.top, table.color, table.turn, table.penalty) == ("dark", "TD5", "teal", 1, 0)
    table.draw(1)
    assert table.view(1).hand == ("T9", "O1", "O2")
    assert table.view(1).drawn == "T9"


def test_a_seat_sees_the_backs_of_the_other_hands_sorted_by_back_and_a_spectator_none():
    table = flip(["R1/V9 R2/P1", "G1/O2 G2/O1"])
    assert table.view(0).backs == [(), ("O1", "O2")]
    assert table.view(1).backs == [("P1", "V9"), ()]
    assert (table.backs, table.draw_back) == (None, "T1")


def test_a_wild_shown_by_a_flip_is_named_by_its_player_once_the_window_has_closed():
    table = flip(["RF/P1 R2/P2", *OTHERS], top="G7/WDC R9/V9")
    table.play(0, "RF")
    with refused("uno_window_open"):
        table.choose_color(0, "pink")
    table.call_uno(0)
    with refused("color_not_in_play"):
        table.choose_color(0, "red")
    table.choose_color(0, "pink")
    assert (table.color, table.turn, table.hand_sizes) == ("pink", 1, [1, 2, 2])


def test_a_flip_that_was_just_drawn_can_show_a_wild_too():
    table = flip(["G5/P1 G6/P2", *OTHERS], top="G7/W R9/V9", draw="RF/PF G9/T9")
    table.draw(0)
    table.play(0, "RF")
    assert table.view(0).drawn is None
    table.choose_color(0, "teal")
    assert table.turn == 1


def test_a_last_flip_scores_the_new_side_and_names_no_color():
    table = flip(["RF/P1", "G1/OE G2/WDC"], top="G7/W R9/V9")
    table.play(0, "RF")
    assert (table.scores, table.round_result.hands) == ((90, 0), ((), ("OE", "WDC")))


def test_only_a_face_in_play_is_held_and_only_a_color_in_play_is_named():
    table = flip(["W/P9 R2/P2", *OTHERS])
    with refused("card_not_held"):
        table.play(0, "P9")
    with refused("color_not_in_play"):
        table.play(0, "W", "pink")
    with refused("foreign_color"):
        table.play(0, "W", "spades")


def test_of_two_cards_with_one_face_the_one_held_longest_is_played():
    table = flip(["R2/V7 G4/T4 R2/P1", *OTHERS])
    table.play(0, "R2")
    assert table.hands[0] == "R2/P1 G4/T4"


def test_draw_color_draws_past_wilds_until_the_color_comes():
    table = dark(["R1/WDC R2/T2 R3/T3", *OTHERS])
    table.play(0, "WDC", "pink")
    assert (table.penalty, table.penalty_kind) == (1, "draw_color")
    table.draw(1)
    assert (table.hand_sizes, table.turn) == ([2, 7, 2], 2)


def test_a_bluffer_draws_until_the_color_and_a_wrong_challenger_two_more():
    bluffed, honest = dark(["R1/WDC R2/P2 R3/T3", *OTHERS]), dark(["R1/WDC R2/T2 R3/T3", *OTHERS])
    for table in (bluffed, honest):
        table.play(0, "WDC", "orange")
        table.challenge(1)
    assert (bluffed.hand_sizes, bluffed.turn) == ([6, 2, 2], 1)
    assert (honest.hand_sizes, honest.turn) == ([2, 8, 2], 2)


def test_draw_color_stops_when_no_card_is_left():
    table = dark(["R1/WDC R2/T2 R3/T3", *OTHERS], draw="Y1/T1", draw_four="free")
    table.play(0, "WDC", "purple")
    assert (table.hand_sizes, table.turn) == ([2, 4, 2], 2)


def test_a_card_stacks_only_on_its_own_kind_and_nothing_on_draw_color():
    table = flip(["RD1/P1 R2/P2 R3/P3", "WD2/O1 GD1/O2 G3/O3"], stacking="same")
    table.play(0, "RD1")
    with refused("penalty_pending"):
        table.play(1, "WD2", "red")
    table.play(1, "GD1")
    assert table.penalty == 2

    table = dark(["R1/WDC R2/T2 R3/T3", "G1/WDC G2/PD5"], stacking="same")
    table.play(0, "WDC", "pink")
    assert [type(move).__name__ for move in table.view(1).legal] == ["Draw", "Challenge"]


def test_what_is_turned_up():
    assert (dealt("WD2/P2 G5/P5").top, dealt("WD2/P2 G5/P5").draw_count) == ("G5", 9)
    assert (dealt("GD1/P2").hand_sizes, dealt("GD1/P2").turn) == ([4, 3, 3], 1)
    assert (dealt("GF/PD5").side, dealt("GF/PD5").hand_sizes, dealt("GF/PD5").turn) == ("dark", [3, 3, 3], 0)
    table = dealt("GF/WDC")
    table.choose_color(0, "teal")
    assert (table.turn, table.penalty) == (0, 0)


def test_the_sides_are_paired_anew_each_round_and_every_round_starts_light():
    state = fold([start_match(Rules(edition="flip"), 2, "07" * 32)])
    first = decide_for_server(state, Deal())[0]
    table = flip(["RF/P1", "G1/O1"]).assume(seed=state.seed, shuffles=2)
    table.play(0, "RF")
    second = decide_for_server(table.state, Deal())[0]
    assert fold([second], table.state).side == "light"
    assert len(set(first.draw_pile) & set(second.draw_pile)) < 15
