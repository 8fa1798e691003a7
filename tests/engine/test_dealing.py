from games.engine.commands import AddEntropy, Deal
from games.engine.state import Phase
from tests.engine.kit import Table, refused


def test_the_deal_and_the_play_start_at_the_dealers_left():
    table = Table.dealt("R5", dealer=0)
    assert table.hands == ["G3 G6 G9", "G1 G4 G7", "G2 G5 G8"]
    assert (table.turn, table.top, table.direction) == (1, "R5", 1)


def test_an_opening_skip_costs_the_first_turn():
    assert Table.dealt("RS").turn == 1


def test_an_opening_draw_two_is_drawn_at_once_even_with_stacking():
    for stacking in ("off", "any"):
        table = Table.dealt("RD", stacking=stacking)
        assert (table.turn, table.hand_sizes, table.penalty) == (1, [5, 3, 3], 0)


def test_an_opening_reverse_lets_the_dealer_start():
    for seats in (2, 3):
        table = Table.dealt("RR", seats=seats)
        assert (table.turn, table.direction) == (seats - 1, -1)


def test_an_opening_wild_waits_for_the_first_seat_to_name_a_color():
    table = Table.dealt("W")
    assert table.color is None
    with refused("choose_color_first"):
        table.play(0, "G1")
    with refused("not_your_turn"):
        table.choose_color(1, "red")
    table.choose_color(0, "green")
    with refused("color_already_chosen"):
        table.choose_color(0, "red")
    table.play(0, "G1")
    assert (table.top, table.turn) == ("G1", 1)


def test_opening_draw_fours_go_back_into_the_pile():
    table = Table.dealt("W4 W4 R5")
    assert (table.top, table.turn, table.draw_count, table.hand_sizes) == ("R5", 0, 14, [3, 3, 3])
    assert table.state.draw_pile.count("W4") == 2


def test_an_opening_shuffle_hands_moves_no_hands():
    table = Table.dealt("WS", seats=2, shuffle_hands=True)
    table.choose_color(0, "blue")
    assert (table.color, table.turn, table.hands) == ("blue", 0, ["G1 G3 G5", "G2 G4 G6"])


def test_an_opening_seven_or_zero_does_nothing():
    for card in ("R7", "R0"):
        table = Table.dealt(card, seats=2, seven_zero=True)
        assert (table.turn, table.hands) == (0, ["G1 G3 G5", "G2 G4 G6"])


def test_the_deal_moves_left_each_round_whichever_way_play_went():
    table = Table(["RR", "G1", "G2"])
    table.play(0, "RR")
    table.server(Deal())
    assert (table.round, table.dealer) == (2, 0)


def test_no_deal_interrupts_a_round():
    with refused("round_in_progress"):
        Table(["R1", "G1"]).server(Deal())


def test_each_seat_adds_entropy_once_and_only_before_the_first_deal():
    table = Table(["R1", "G1"]).assume(phase=Phase.BEFORE_DEAL, round=0)
    table.do(0, AddEntropy("ab" * 16))
    with refused("entropy_closed"):
        table.do(0, AddEntropy("cd" * 16))
    table.server(Deal())
    with refused("entropy_closed"):
        table.do(1, AddEntropy("cd" * 16))
