"""Jump-in, seven-zero, Shuffle Hands and the custom cards."""

from tests.engine.kit import Table, refused


def custom(*effects):
    return [{"effect": effect} for effect in effects]


def test_jump_in_takes_the_twin_only_and_play_goes_on_from_the_jumper():
    table = Table(["R7 G1 G2", "G3 G4", "R7 G7 R8", "G5 G6"], jump_in=True)
    table.play(0, "R7")
    for card in ("G7", "R8"):
        with refused("not_your_turn"):
            table.play(2, card)
    table.play(2, "R7")
    assert table.turn == 3


def test_nobody_jumps_in_on_an_action_card():
    table = Table(["RS G1 G2", "RS G4 G3", "G5 G6"], jump_in=True)
    table.play(0, "RS")
    with refused("not_your_turn"):
        table.play(1, "RS")


def test_there_is_no_jump_in_by_default():
    table = Table(["G1 G2", "G3 G4", "R5 G7 R8"])
    with refused("not_your_turn"):
        table.play(2, "R5")


def test_a_seat_may_jump_in_on_its_own_card():
    table = Table(["R7 R7 G1 G2", "G3 G4", "G5 G6"], jump_in=True)
    table.play(0, "R7")
    table.play(0, "R7")
    assert (table.turn, table.hands[0]) == (1, "G1 G2")


def test_a_jump_in_may_follow_a_draw_but_the_drawer_is_held_to_its_card():
    table = Table(["R5 G1", "G3 G4", "R5 G5 G6"], jump_in=True)
    table.draw(0)
    with refused("only_drawn_card"):
        table.play(0, "R5")
    table.play(2, "R5")
    table.play(0, "R5")
    assert table.turn == 1


def test_a_seven_swaps_with_another_seat_and_opens_no_window():
    table = Table(["R7 G1 G2", "G3 G4", "G5"], seven_zero=True)
    for target in (None, 0, 3, -1):
        with refused("target_required"):
            table.play(0, "R7", target=target)
    table.play(0, "R7", target=2)
    assert (table.turn, table.hands, table.uno_window) == (1, ["G5", "G3 G4", "G1 G2"], None)


def test_a_zero_passes_hands_in_the_direction_of_play():
    for direction, hands in [(1, ["G5 G6", "G1 G2", "G3 G4"]), (-1, ["G3 G4", "G5 G6", "G1 G2"])]:
        table = Table(["R0 G1 G2", "G3 G4", "G5 G6"], seven_zero=True).assume(direction=direction)
        table.play(0, "R0")
        assert table.hands == hands


def test_a_last_seven_wins_without_a_swap():
    table = Table(["R7", "G3 G4"], seven_zero=True)
    table.play(0, "R7")
    assert (table.round_winner, table.scores) == (0, (7, 0))


def test_shuffle_hands_deals_from_the_players_left():
    table = Table(["WS G1", "G2 G3 G4 G5 G6", "G7"], shuffle_hands=True)
    table.play(0, "WS", "blue")
    assert (table.turn, table.color, table.hand_sizes) == (1, "blue", [2, 3, 2])


def test_a_last_shuffle_hands_wins():
    table = Table(["WS", "G3"], shuffle_hands=True)
    table.play(0, "WS", "blue")
    assert table.round_winner == 0


def test_a_custom_card_may_swap_hands():
    table = Table(["WC1 G1 G2", "G3", "G5 G6"], custom_cards=custom("swap_hands"))
    table.play(0, "WC1", "blue", target=1)
    assert (table.turn, table.hands) == (1, ["G3", "G1 G2", "G5 G6"])


def test_a_custom_card_may_make_a_target_draw_two():
    table = Table(["WC2 G1 G2", "G3", "G5"], custom_cards=custom("none", "target_draws_two"))
    with refused("target_required"):
        table.play(0, "WC2", "blue")
    table.play(0, "WC2", "blue", target=1)
    assert (table.turn, table.hand_sizes) == (1, [2, 3, 1])


def test_a_custom_card_may_make_everyone_draw_two_in_playing_order():
    table = Table(["WC1 G1 G2", "G3", "G5"], custom_cards=custom("everyone_draws_two"))
    table.play(0, "WC1", "blue")
    assert (table.turn, table.hands) == (1, ["G1 G2", "Y1 Y2 G3", "Y3 Y4 G5"])


def test_a_custom_card_may_skip_everyone():
    table = Table(["WC1 G1 G2", "G3", "G5"], custom_cards=custom("skip_everyone"))
    table.play(0, "WC1", "blue")
    assert table.turn == 0
