import pytest

from games.engine.automatic import AutoMoves, automatic_move
from games.engine.commands import Draw, Pass, Play
from tests.engine.kit import Table


def made_for(table, seat):
    """When off, by default, and for someone who has opted in."""
    return [automatic_move(table.state, seat, wish) for wish in AutoMoves]


def daily(*position, **options):
    return Table(*position, pace="daily", **options)


def test_a_forced_draw_is_made_and_so_is_the_pass_after_it():
    table = daily(["G1 G2", "G3"], draw="B1")
    assert made_for(table, 0) == [None, Draw(), Draw()]
    assert made_for(table, 1) == [None] * 3
    table.draw(0)
    assert made_for(table, 0) == [None, Pass(), Pass()]


def test_by_default_it_stops_at_a_drawn_card_that_fits():
    table = daily(["G1 G2", "G3"], draw="R1")
    table.draw(0)
    assert made_for(table, 0) == [None, None, Play("R1", uno=True)]


def test_an_only_playable_card_is_played_with_the_call_for_those_who_opt_in():
    assert made_for(daily(["R1 R1 G2", "G3"]), 0) == [None, None, Play("R1", uno=True)]
    assert made_for(daily(["W", "G3"]), 0) == [None, None, Play("W", "red", uno=True)]


def test_under_forced_play_an_only_card_is_the_only_legal_move():
    assert made_for(daily(["R1 G2", "G3"], force_play=True), 0) == [None, *[Play("R1", uno=True)] * 2]


@pytest.mark.parametrize("hand", ["R1 R2", "W G1", "R7 G1"])
def test_a_card_a_color_or_a_target_is_left_to_the_player(hand):
    assert made_for(daily([hand, "G3", "G4"], seven_zero=True), 0) == [None] * 3


@pytest.mark.parametrize("next_hand", ["G3 G4", "R3 G4"])
def test_nothing_is_made_for_someone_who_could_catch(next_hand):
    table = daily(["R1 R2", next_hand])
    table.play(0, "R1")
    assert made_for(table, 1) == [None] * 3


def test_nothing_is_made_for_someone_who_could_challenge():
    table = daily(["W4 G1 G2", "W4 G4"], stacking="same")
    table.play(0, "W4", "blue")
    assert made_for(table, 1) == [None] * 3


def test_live_play_has_only_the_lone_pass_and_for_everyone():
    table = Table(["G1 G2", "G3"], draw="B1")
    assert made_for(table, 0) == [None] * 3
    table.draw(0)
    assert made_for(table, 0) == [Pass()] * 3


def test_nothing_is_made_after_a_timeout_since_the_others_could_tell():
    assert made_for(daily(["G1 G2", "G3"]).assume(timeouts=(1, 0)), 0) == [None] * 3
