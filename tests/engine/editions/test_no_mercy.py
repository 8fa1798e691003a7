from functools import partial

from games.engine.event_views import view_event
from games.engine.events import CardsDrawn
from tests.engine.kit import SPARE_CARDS, Table, refused

no_mercy = partial(Table, draw=f"{SPARE_CARDS} " * 3, edition="no_mercy")
TWENTY = "G1 " * 20


def test_any_draw_card_answers_one_that_is_worth_no_more():
    table = no_mercy(["RD4 R1 R2", "RD WR4 G1 G2", "WD10 B1 B2"])
    table.play(0, "RD4")
    with refused("penalty_pending"):
        table.play(1, "RD")
    table.play(1, "WR4", "blue")
    assert (table.turn, table.penalty, table.direction) == (0, 8, -1)
    with refused("nothing_to_challenge"):
        table.challenge(0)


def test_who_can_play_must_and_who_cannot_draws_until_they_can():
    table = no_mercy(["R1 G2 G3", "G4 G5"], draw="B2 B3 Y1 Y2")
    with refused("must_play"):
        table.draw(0)
    table.play(0, "R1")
    table.draw(1)
    assert table.view(1).drawn == "Y1"
    with refused("must_play"):
        table.pass_(1)


def test_a_seat_is_out_at_25_cards_and_everything_then_passes_over_it():
    table = no_mercy(["WD10 B7 B0 BR B1", TWENTY, "B0 B7 B2", "BS B3 B4"])
    table.play(0, "WD10", "blue")
    table.draw(1)
    assert (table.out, table.hand_sizes, table.draw_count, table.turn) == ((1,), [4, 0, 3, 3], 31, 2)
    with refused("seat_is_out"):
        table.catch(1, 0)
    with refused("target_required"):
        table.play(2, "B7", target=1)
    table.play(2, "B0")
    assert table.hands == ["B3 B4 BS", "", "B0 B1 B7 BR", "B2 B7"]


def test_the_card_that_makes_25_puts_a_seat_out_even_if_it_fits_and_nothing_is_reshuffled_for_more():
    table = no_mercy(["G1 " * 24, "B1", "B2"], top="G9 R5", draw="R1")
    table.draw(0)
    assert (table.out, table.turn) == ((0,), 1)
    table = no_mercy(["G1 " * 24, "B1", "B2"], top="G9 R5", draw="B1")
    table.draw(0)
    assert (table.out, table.draw_count, table.top) == ((0,), 0, "R5")


def test_the_last_seat_in_wins_and_those_out_rank_last_the_earliest_lowest():
    table = no_mercy(["WD6 WD6 R1 R2", TWENTY, f"{TWENTY} R3"])
    table.play(0, "WD6", "red")
    table.draw(1)
    table.play(2, "R3")
    table.play(0, "WD6", "red")
    table.draw(2)
    assert (table.scores, table.places) == ((500, 0, 0), (1, 3, 2))


def test_a_last_card_that_puts_a_seat_out_scores_for_it():
    table = no_mercy(["WD6", TWENTY, "B9"])
    table.play(0, "WD6", "red")
    assert (table.scores, table.places) == ((259, 0, 0), (1, 3, 2))


def test_reverse_draw_four_with_two_seats_hits_its_player_unless_it_is_the_last_card():
    table = no_mercy(["WR4 R1 R2", "G1"])
    table.play(0, "WR4", "green")
    table.draw(0)
    assert (table.hand_sizes, table.turn) == ([6, 1], 1)

    table = no_mercy(["WR4", "G1"])
    table.play(0, "WR4", "green")
    assert (table.hand_sizes, table.round_winner) == ([0, 5], 0)


def test_roulette_is_named_by_the_next_seat_which_draws_face_up_until_that_color():
    table = no_mercy(["WO R1 R2", "G1 G2", "B2 B3"], draw="Y1 WD6 B4 B6")
    table.play(0, "WO", "red")
    with refused("choose_color_first"):
        table.draw(1)
    table.choose_color(1, "blue")
    [drawn] = [view_event(event, None) for event in table.events if isinstance(event, CardsDrawn)]
    assert (drawn.cards, table.color, table.turn) == (("Y1", "WD6", "B4"), "blue", 2)


def test_roulette_as_a_last_card_does_nothing():
    table = no_mercy(["WO", "G1"])
    table.play(0, "WO")
    assert table.scores == (1, 0)


def test_cards_are_turned_up_until_a_number_shows_which_does_nothing():
    table = Table.dealt("WD10 GS G0", edition="no_mercy")
    assert (table.state.discard, table.turn, table.hands[0]) == (("WD10", "GS", "G0"), 0, "G1 G4 G7")
