from functools import partial

from tests.engine.kit import Table, refused

DRAW = "C3 C4 C6 C7 C8 C9 CJ CQ CK D3 D4 D6"
last_card = partial(Table, top="H9", draw=DRAW, edition="last_card")


def test_a_card_follows_suit_or_rank_and_an_ace_names_a_suit():
    table = last_card(["HK S3 S4", "SK HJ HQ", "DA D9 DK"])
    with refused("card_does_not_match"):
        table.play(0, "S3")
    table.play(0, "HK")
    table.play(1, "SK")
    with refused("color_required"):
        table.play(2, "DA")
    table.play(2, "DA", "clubs")
    assert table.color == "clubs"


def test_the_penalties_of_a_run_add_up_and_a_run_may_answer_one():
    table = last_card(["H2 S2 S3 S4", "D2 C2 HA HQ", "D9 DK"])
    table.play(0, "H2", more=True)
    assert (table.turn, table.penalty) == (0, 2)
    with refused("run_unfinished"):
        table.draw(0)
    table.play(0, "S2")
    with refused("penalty_pending"):
        table.play(1, "HA", "hearts")
    table.play(1, "D2", more=True)
    table.play(1, "C2")
    table.draw(2)
    assert (table.hand_sizes, table.turn) == ([2, 2, 10], 0)


def test_without_stacking_a_runs_penalty_is_drawn_when_it_ends():
    table = last_card(["H5 S5 S3 S4", "D5", "D9"], stacking="off")
    table.play(0, "H5", more=True)
    table.play(0, "S5")
    assert (table.hand_sizes, table.penalty, table.turn) == ([2, 11, 1], 0, 2)


def test_under_any_stacking_a_five_answers_a_two_in_suit():
    table = last_card(["H2 S3 S4", "S5 H5 HQ"], stacking="any")
    table.play(0, "H2")
    with refused("penalty_pending"):
        table.play(1, "S5")
    table.play(1, "H5")
    assert table.penalty == 7


def test_several_tens_skip_one_seat_and_aces_make_no_run():
    table = last_card(["H10 S10 HA SA", "D3", "D4", "D6"])
    with refused("run_needs_number"):
        table.play(0, "HA", "hearts", more=True)
    table.play(0, "H10", more=True)
    table.play(0, "S10")
    assert table.turn == 2


def test_the_card_turned_up_does_nothing_and_an_ace_keeps_its_suit():
    for card in ("H2", "H10", "HA"):
        table = Table.from_deck(f"{'S3 ' * 9} {card} {DRAW}", edition="last_card")
        assert (table.color, table.turn, table.hand_sizes) == ("hearts", 0, [3, 3, 3])
