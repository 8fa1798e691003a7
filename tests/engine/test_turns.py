from games.engine.commands import Draw, Play
from tests.engine.kit import Table, refused


def test_a_card_matches_by_color_or_by_number():
    table = Table(["R7 G1 G2", "B7 G3 G4", "G5 G6"])
    table.play(0, "R7")
    table.play(1, "B7")
    assert (table.top, table.color, table.turn) == ("B7", "blue", 2)


def test_a_card_matches_by_symbol():
    table = Table(["GS G1 G2", "G3 G4", "G5 G6"], top="RS")
    table.play(0, "GS")
    assert (table.color, table.turn) == ("green", 2)


def test_a_wrong_card_an_unheld_card_and_a_wrong_seat_are_refused():
    table = Table(["R3 G1 G2", "R1 R2", "G5 G6"])
    with refused("card_does_not_match"):
        table.play(0, "G1")
    with refused("card_not_held"):
        table.play(0, "R9")
    with refused("not_your_turn"):
        table.play(1, "R1")
    with refused("not_your_turn"):
        table.draw(1)
    with refused("draw_first"):
        table.pass_(0)
    assert (table.turn, table.hands) == (0, ["R3 G1 G2", "R1 R2", "G5 G6"])


def test_a_wild_needs_a_color():
    table = Table(["W G1 G2", "G3 G4"])
    with refused("color_required"):
        table.play(0, "W")
    table.play(0, "W", "blue")
    assert (table.color, table.turn) == ("blue", 1)


def test_only_the_named_color_follows_a_wild():
    table = Table(["W G1 G2", "R5 G4 B3"])
    table.play(0, "W", "blue")
    assert table.view(1).legal == [Play("B3"), Draw()]


def test_a_color_target_or_call_that_does_not_apply_is_ignored():
    table = Table(["R7 G1 G2", "G3 G4"])
    table.play(0, "R7", "blue", target=9, uno=True)
    assert table.color == "red"
    assert [type(event).__name__ for event in table.events] == ["CardPlayed", "TurnBegan"]


def test_after_a_draw_only_the_drawn_card_may_be_played():
    table = Table(["R7 G1", "G3 G4"], draw="R2 Y1")
    table.draw(0)
    with refused("only_drawn_card"):
        table.play(0, "R7")
    with refused("already_drawn"):
        table.draw(0)
    table.play(0, "R2")
    assert (table.turn, table.hands) == (1, ["R7 G1", "G3 G4"])


def test_an_unplayable_drawn_card_still_waits_for_the_pass():
    table = Table(["G1 G2", "G3 G4"])
    table.draw(0)
    assert (table.turn, table.hands[0]) == (0, "Y1 G1 G2")


def test_a_playable_drawn_card_may_be_kept():
    table = Table(["G1 G2", "G3 G4"], draw="W Y1")
    table.draw(0)
    table.pass_(0)
    assert (table.turn, table.hands[0]) == (1, "G1 G2 W")


def test_reverse_turns_play_around():
    table = Table(["RR G1 G2", "G3 G4", "G5 G6", "G7 G8"])
    table.play(0, "RR")
    assert (table.turn, table.direction) == (3, -1)


def test_reverse_with_two_seats_goes_again():
    table = Table(["RR G1 G2", "G3 G4"])
    table.play(0, "RR")
    assert table.turn == 0


def test_an_empty_draw_pile_is_rebuilt_from_under_the_top_card():
    table = Table(["G1 G2", "G3 G4"], top="B7 B7 R5", draw="")
    table.draw(0)
    assert (table.top, table.draw_count, table.hands[0]) == ("R5", 1, "G1 G2 B7")


def test_the_named_color_outlasts_a_reshuffle():
    table = Table(["G1 G2", "G3 G4"], top="B7 W", color="yellow", draw="")
    table.draw(0)
    assert table.color == "yellow"


def test_a_draw_that_yields_nothing_passes_the_turn():
    table = Table(["G1 G2", "G3 G4", "G5 G6"], top="R4", draw="")
    table.draw(0)
    assert table.turn == 1


def test_a_draw_may_end_the_turn():
    table = Table(["G1 G2", "G3 G4"], draw="R2 Y1", play_drawn=False)
    table.draw(0)
    assert table.turn == 1


def test_drawing_until_playable_ignores_held_cards_and_frees_only_the_last():
    table = Table(["R1 G2", "G3 G4"], draw="Y1 Y2 B5 Y3", draw_until_playable=True)
    table.draw(0)
    with refused("only_drawn_card"):
        table.play(0, "R1")
    table.play(0, "B5")
    assert (table.turn, table.hands[0]) == (1, "R1 Y1 Y2 G2")


def test_drawing_until_playable_goes_on_through_a_reshuffle():
    table = Table(["G1 G2", "G3 G4"], top="R9 R5", draw="Y1 Y2", draw_until_playable=True)
    table.draw(0)
    assert (table.view(0).drawn, table.hand_sizes[0]) == ("R9", 5)


def test_drawing_until_playable_stops_when_the_cards_run_out():
    table = Table(["G1 G2", "G3 G4"], draw="Y1 Y2", draw_until_playable=True)
    table.draw(0)
    table.pass_(0)
    assert table.hand_sizes == [4, 2]


def test_drawing_until_playable_passes_over_a_draw_four_that_strict_refuses():
    table = Table(["R1 G2", "G3 G4"], draw="W4 R2 Y1", draw_until_playable=True, draw_four="strict")
    table.draw(0)
    assert table.view(0).drawn == "R2"


def test_forced_play_covers_held_and_drawn_cards():
    table = Table(["R1 G2 G7", "G3 G4"], draw="R2 Y1", force_play=True)
    with refused("must_play"):
        table.draw(0)
    table.play(0, "R1")
    table.draw(1)
    with refused("must_play"):
        table.pass_(1)
    table.play(1, "R2")
    assert table.top == "R2"


def test_forced_play_never_forces_a_stack():
    table = Table(["RD G1 G2", "GD G4"], force_play=True, stacking="same")
    table.play(0, "RD")
    table.draw(1)
    assert table.hand_sizes == [2, 4]
