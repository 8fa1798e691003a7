from collections import Counter
from random import Random

import pytest

from games.bots import LEVELS, choose_move
from games.engine.commands import Deal, Draw, Play
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.evolve import fold
from games.engine.options import Pace, Rules
from games.engine.state import Phase
from games.engine.table.uno_call import holds_up_play
from games.engine.views import view_of
from tests.engine.examples import in_every_edition
from tests.engine.kit import Table
from tests.engine.simulation import MOST_COMMANDS


def final_state(levels, rules, seed, pace=Pace.LIVE):
    """Unlike the arena: at any pace, with no memory, and checking every UNO call."""
    rng = Random(seed)
    state = fold([start_match(rules, len(levels), rng.randbytes(32).hex(), pace=pace)])
    for _ in range(MOST_COMMANDS):
        if state.is_over:
            return state
        assert not holds_up_play(state), "A bot forgot to call UNO."
        if state.phase == Phase.PLAYING:
            events = decide(
                state, state.turn, choose_move(levels[state.turn], view_of(state, state.turn), rng)
            )
        else:
            events = decide_for_server(state, Deal())
        state = fold(events, state)
    raise AssertionError("The match did not end.")


def choices(level, table, seat=0, times=400):
    rng = Random(1)
    return Counter(choose_move(level, table.view(seat), rng) for _ in range(times))


@pytest.mark.slow
@in_every_edition(8)
def test_every_level_finishes_a_match_in_any_edition_and_under_any_options(table):
    rules, seats, pace, seed = table
    levels = [list(LEVELS)[(seed + seat) % len(LEVELS)] for seat in range(seats)]
    assert final_state(levels, rules, seed, pace).winners


@pytest.mark.slow
@in_every_edition(4)
def test_a_table_of_hard_bots_never_holds_back_for_ever(table):
    rules, seats, pace, seed = table
    assert final_state(["hard"] * seats, rules, seed, pace).winners


def test_random_is_uniform_over_cards_and_then_over_colors():
    picks = choices("random", Table(["R1 W G2", "G3"]), times=2000)
    assert 900 < picks.pop(Play("R1", uno=True)) < 1100
    assert {move.card for move in picks} == {"W"}
    assert [200 < count < 300 for count in picks.values()] == [True] * 4


def test_random_neither_bluffs_nor_challenges():
    assert set(choices("random", Table(["R1 W4 G2", "G3"]))) == {Play("R1", uno=True)}
    table = Table(["R1 W4 G2", "G3"])
    table.play(0, "W4", "red")
    assert set(choices("random", table, seat=1)) == {Draw()}


def test_normal_keeps_its_wild_and_stays_in_its_long_color():
    assert set(choices("normal", Table(["W R1 G5 G1 G2", "B1 B2 B3"]))) == {Play("G5", uno=True)}


def test_normal_names_its_long_color():
    assert {move.color for move in choices("normal", Table(["W B1 B2 G1", "Y1 Y2 Y3"]))} == {"blue"}


def test_normal_hinders_a_seat_that_is_about_to_go_out():
    assert {move.card for move in choices("normal", Table(["W4 G5 G1 G2", "B1"]))} == {"W4"}


def test_normal_swaps_for_the_smallest_hand_but_never_its_partners():
    table = Table(["R7 G1 G2 G3 G4", "B1 B2 B3", "B4", "B5 B6"], seven_zero=True, teams=True)
    assert {move.target for move in choices("normal", table)} == {3}


@pytest.mark.slow
def test_normal_beats_random():
    wins = sum(
        final_state(["normal", "random"], Rules(target=0), seed).winners == (0,) for seed in range(600)
    )
    assert wins > 0.55 * 600
