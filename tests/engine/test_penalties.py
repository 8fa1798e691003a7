from games.engine.event_views import view_event
from games.engine.events import Challenged
from tests.engine.kit import Table, refused

PASS_PENALTY = [{"effect": "pass_penalty"}]


def test_a_draw_two_is_drawn_at_once():
    table = Table(["RD G1 G2", "GD G4", "G5 G6"])
    table.play(0, "RD")
    assert (table.turn, table.penalty, table.hands[1]) == (2, 0, "Y1 Y2 G4 GD")


def test_a_draw_four_waits_for_its_target():
    table = Table(["W4 G1 G2", "G3 G4", "G5 G6"])
    table.play(0, "W4", "green")
    with refused("penalty_pending"):
        table.play(1, "G3")
    with refused("not_your_turn"):
        table.challenge(2)
    assert (table.penalty, table.turn) == (4, 1)


def test_accepting_a_draw_four_costs_the_turn():
    table = Table(["W4 G1 G2", "G3 G4", "G5 G6"])
    table.play(0, "W4", "green")
    table.draw(1)
    assert (table.turn, table.penalty, table.color, table.hand_sizes) == (2, 0, "green", [2, 6, 2])


def test_a_bluffed_draw_four_falls_on_its_player():
    table = Table(["W4 R1 G2", "G3 G4", "G5 G6"])
    table.play(0, "W4", "green")
    table.challenge(1)
    assert table.hand_sizes == [6, 2, 2]
    assert (table.turn, table.penalty, table.top, table.color) == (1, 0, "W4", "green")


def test_a_matching_number_or_a_wild_is_no_bluff():
    table = Table(["W4 G5 W", "G3 G4", "G7 G6"])
    table.play(0, "W4", "green")
    table.challenge(1)
    assert (table.turn, table.hand_sizes) == (2, [2, 8, 2])


def test_a_bluff_is_judged_by_the_color_named_on_the_wild_below():
    table = Table(["W4 B3 G1", "G3 G4", "G5 G6"], top="W", color="blue")
    table.play(0, "W4", "green")
    table.challenge(1)
    assert (table.turn, table.hand_sizes) == (1, [6, 2, 2])


def test_cards_drawn_for_a_missed_call_do_not_make_a_bluff():
    table = Table(["W4 G1", "G3 G4", "G5 G6"], draw="R1 R2 Y1 Y2 Y3 Y4 Y6 Y8")
    table.play(0, "W4", "green")
    table.wait(2)
    table.catch(2, 0)
    table.challenge(1)
    assert (table.turn, table.hand_sizes) == (2, [3, 8, 2])


def test_the_challenger_alone_is_shown_the_hand():
    table = Table(["W4 R1 G2", "G3 G4", "G5 G6"])
    table.play(0, "W4", "green")
    table.challenge(1)
    [challenge] = [event for event in table.events if isinstance(event, Challenged)]
    assert [view_event(challenge, seat).hand for seat in (1, 2, None)] == [("R1", "G2"), None, None]


def test_too_few_cards_end_the_debt():
    table = Table(["W4 G1 G2", "G3 G4", "G5 G6"], draw="Y1")
    table.play(0, "W4", "green")
    table.draw(1)
    assert (table.turn, table.penalty, table.color, table.hands[1]) == (2, 0, "green", "R5 Y1 G3 G4")


def test_strict_refuses_a_bluff():
    with refused("bluff_forbidden"):
        Table(["W4 R1 G2", "G3 G4"], draw_four="strict").play(0, "W4", "green")


def test_strict_refuses_a_bluff_in_a_stack_too():
    table = Table(["RD G1 G2", "W4 R4"], draw_four="strict", stacking="any")
    table.play(0, "RD")
    with refused("bluff_forbidden"):
        table.play(1, "W4", "green")


def test_a_free_draw_four_has_no_challenge():
    table = Table(["W4 R1 G2", "G3 G4", "G5 G6"], draw_four="free")
    table.play(0, "W4", "green")
    assert (table.turn, table.hand_sizes) == (2, [2, 6, 2])


def test_draw_twos_stack():
    table = Table(["RD G1 G2", "GD G4 G3", "G5 G6"], stacking="same")
    table.play(0, "RD")
    table.play(1, "GD")
    with refused("penalty_pending"):
        table.play(2, "G5")
    table.draw(2)
    assert (table.turn, table.hand_sizes) == (0, [2, 2, 6])


def test_a_penalty_waits_even_for_a_seat_that_cannot_stack():
    table = Table(["RD G1 G2", "G3 G4"], stacking="same")
    table.play(0, "RD")
    assert (table.penalty, table.turn, table.hand_sizes) == (2, 1, [2, 2])


def test_stacking_the_same_keeps_a_draw_four_off_a_draw_two():
    table = Table(["RD G1 G2", "W4 G4 G3"], stacking="same")
    table.play(0, "RD")
    with refused("penalty_pending"):
        table.play(1, "W4", "green")


def test_stacking_any_takes_a_draw_two_only_in_the_named_color():
    table = Table(["W4 G1 G2", "BD GD G3", "G5 G6"], stacking="any")
    table.play(0, "W4", "green")
    with refused("penalty_pending"):
        table.play(1, "BD")
    table.play(1, "GD")
    with refused("nothing_to_challenge"):
        table.challenge(2)
    assert (table.penalty, table.turn) == (6, 2)


def test_a_stacked_bluff_draws_the_whole_stack():
    table = Table(["W4 G1 G2", "W4 G4 G3", "G5 G6"], stacking="same")
    table.play(0, "W4", "green")
    table.play(1, "W4", "blue")
    table.challenge(2)
    assert (table.turn, table.hand_sizes) == (2, [2, 10, 2])


def test_a_passed_penalty_moves_on_and_can_no_longer_be_challenged():
    table = Table(["W4 R1 G2", "WC1 G3 G4", "G5"], custom_cards=PASS_PENALTY)
    table.play(0, "W4", "green")
    table.play(1, "WC1", "blue")
    with refused("nothing_to_challenge"):
        table.challenge(2)
    table.draw(2)
    assert (table.turn, table.color, table.hand_sizes) == (0, "blue", [2, 2, 5])


def test_a_passed_penalty_keeps_its_kind_for_stacking():
    table = Table(["RD G1 G2", "WC1 G3 G4", "YD G5 G6"], custom_cards=PASS_PENALTY, stacking="same")
    table.play(0, "RD")
    table.play(1, "WC1", "blue")
    table.play(2, "YD")
    assert (table.turn, table.penalty) == (0, 4)


def test_with_no_penalty_a_passing_card_is_a_plain_wild():
    table = Table(["WC1 G3 G4", "G5"], custom_cards=PASS_PENALTY)
    table.play(0, "WC1", "blue")
    assert (table.turn, table.penalty, table.hand_sizes) == (1, 0, [2, 1])
