"""Multi-play, deflect, finishing on a number, and playing on."""

from functools import partial

from games.engine.commands import Draw, Play
from tests.engine.kit import Table, refused

multi_play = partial(Table, top="R9", multi_play=True)
play_on = partial(Table, top="R9", play_on=True, target=0)


def test_a_run_is_cards_of_one_number_in_any_color_and_nothing_else_may_come_between():
    table = multi_play(["R5 G5 B5 R1 Y2", "R5 G2"], jump_in=True)
    table.play(0, "R5", more=True)
    assert table.view(0).legal == [Play("G5"), Play("G5", more=True), Play("B5"), Play("B5", more=True)]
    with refused("run_unfinished"):
        table.play(0, "R1")
    with refused("not_your_turn"):
        table.play(1, "R5")
    table.play(0, "B5")
    assert (table.color, table.turn) == ("blue", 1)


def test_a_promise_that_cannot_be_kept_is_refused_with_the_cause():
    with refused("no_multi_play"):
        Table(["R5 G5", "G2"]).play(0, "R5", more=True)
    table = multi_play(["R5 RS GS G1", "G2"], draw="R1")
    with refused("nothing_to_follow"):
        table.play(0, "R5", more=True)
    with refused("run_needs_number"):
        table.play(0, "RS", more=True)
    table.draw(0)
    with refused("only_drawn_card"):
        table.play(0, "R1", more=True)


def test_only_the_last_card_of_a_run_swaps_hands_or_opens_a_window():
    table = multi_play(["R7 G7 Y1 Y2", "G2"], seven_zero=True)
    table.play(0, "R7", more=True)
    table.play(0, "G7", target=1)
    assert table.hands == ["G2", "Y1 Y2"]

    table = multi_play(["R5 G5 Y1", "G2"])
    table.play(0, "R5", more=True)
    table.play(0, "G5")
    assert table.uno_window.seat == 0

    table = multi_play(["R5 G5", "G2"])
    table.play(0, "R5", more=True)
    assert table.uno_window is None


def test_a_seat_that_jumps_in_may_start_a_run_even_after_the_seat_on_turn_has_drawn():
    table = multi_play(["Y1", "G2", "R9 G9 B1 B2"], jump_in=True)
    table.draw(0)
    table.play(2, "R9", more=True)
    assert (table.turn, table.view(0).legal) == (2, [])
    table.play(2, "G9")
    assert table.turn == 0


def test_a_timeout_ends_a_run_with_one_card():
    table = multi_play(["R5 G5 B5", "G2"])
    table.play(0, "R5", more=True)
    table.time_out()
    assert (table.hands[0], table.turn, table.uno_window) == ("B5", 1, None)


def test_a_skip_of_the_color_in_force_passes_a_penalty_on_and_skips_nobody():
    table = Table(["RD G1 G2", "RS GS B1", "B2 B3"], deflect=True)
    table.play(0, "RD")
    with refused("penalty_pending"):
        table.play(1, "GS")
    table.play(1, "RS")
    assert (table.turn, table.penalty, table.penalty_kind) == (2, 2, "draw_two")


def test_a_reverse_sends_a_penalty_back_past_challenging_with_two_seats_too():
    table = Table(["W4 R1 G2", "BR G3 B1"], deflect=True)
    table.play(0, "W4", "blue")
    table.play(1, "BR")
    assert (table.turn, table.direction, table.view(0).legal) == (0, -1, [Draw()])


def test_a_penalty_deflected_by_a_last_card_is_drawn_and_counted():
    table = Table(["RD G1 G2", "RR"], deflect=True)
    table.play(0, "RD")
    table.play(1, "RR")
    assert table.scores == (0, 6)


def test_an_only_card_must_be_a_number_and_its_seat_can_always_draw():
    table = Table(["RS", "G1"], draw="G1 RR", number_finish=True, force_play=True, draw_until_playable=True)
    with refused("must_end_on_number"):
        table.play(0, "RS")
    table.draw(0)
    table.play(0, "RR", uno=True)
    assert table.hands[0] == "RS G1"


def test_seats_take_their_places_as_they_go_out_and_the_first_wins():
    table = play_on(["R1", "R2 G9", "R3", "R4 R6"])
    table.play(0, "R1")
    table.play(1, "R2", uno=True)
    table.play(2, "R3")
    table.play(3, "R4", uno=True)
    assert table.turn == 1
    table.draw(1)
    table.pass_(1)
    table.play(3, "R6")
    assert (table.out, table.round_winner, table.places) == ((0, 2, 3), 0, (1, 4, 2, 3))


def test_a_turn_that_would_come_back_to_a_seat_that_is_out_goes_to_the_next():
    table = play_on(["WC1", "R2 R3", "R4"], custom_cards=[{"effect": "skip_everyone"}])
    table.play(0, "WC1", "red")
    assert table.turn == 1


def test_two_seats_means_two_still_in():
    table = play_on(["R1", "RR R3 R4", "R4"])
    table.play(0, "R1")
    table.play(1, "RR")
    assert table.turn == 1


def test_shuffled_hands_go_only_to_seats_that_are_in():
    table = play_on(["R1", "WS R3 R4", "G4 G5 G6"], shuffle_hands=True)
    table.play(0, "R1")
    table.play(1, "WS", "red")
    assert table.hand_sizes == [0, 2, 3]


def test_after_a_blocked_round_those_still_in_rank_by_points_behind_those_out():
    table = play_on(["R1", "G9", "G2"], draw="")
    table.play(0, "R1")
    table.assume(discard=("R1",))
    table.draw(1)
    table.draw(2)
    assert (table.round_winner, table.places) == (0, (1, 3, 2))
