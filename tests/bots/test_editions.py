"""What the levels make of the cards that the classic game does not have."""

from random import Random

import pytest

from games.arena.contest import Contest
from games.arena.standings import tally
from games.bots import choose_move
from games.bots.classic.mind import ClassicMind
from games.bots.coach import Reason, hint
from games.bots.general.roles import ROLES
from games.bots.minds import mind_for
from games.engine.cards import Effect
from games.engine.commands import MatchRow, Play
from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.engine.views import view_of
from tests.bots.kit import ALL_TABLES, HOUSE_TABLES, positions
from tests.engine.kit import Table


def moves(level, table):
    return {choose_move(level, table.view(0), Random(seed)) for seed in range(10)}


def test_only_tables_that_the_lean_model_knows_take_the_fast_path():
    minds = {state.rules: mind_for(view_of(state, state.turn), [], Random(0)) for state, _ in positions()}
    assert len(minds) == len(ALL_TABLES)
    assert {rules for rules, mind in minds.items() if isinstance(mind, ClassicMind)} == dict(
        HOUSE_TABLES
    ).keys()


def test_every_effect_has_a_role():
    assert set(ROLES) == set(Effect)


@pytest.mark.slow
@pytest.mark.parametrize("edition", [slug for slug in EDITIONS if slug != "classic"])
def test_hard_beats_random(edition):
    contest = Contest(("hard", "random"), Rules(edition=edition, target=0), matches=200, seed=0)
    assert tally(contest, contest.outcomes(1)).wins[0] > 0.6 * 200


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_level_goes_out_with_a_set(level):
    table = Table(["H7 S7 C7", "D3 D4"], top="H9", draw="D6 D8", edition="last_card")
    assert moves(level, table) == {Play("H7", uno=True, more=True)}


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_level_goes_out_by_discarding_all(level):
    assert moves(level, Table(["R1 R2 RA", "B1 B2"], edition="extreme")) == {Play("RA", uno=True)}


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_a_level_prefers_two_cards_of_the_color_at_a_row(level):
    table = Table(["R3 R4 G7 B1 Y9", "B3 B4 B5"], top="", row="R7 B6", draw="Y1 Y3 Y4", edition="dos")
    assert moves(level, table) == {MatchRow("R7", ("R3", "R4"))}


def test_hard_does_not_swap_a_short_hand_for_a_long_one():
    table = Table(["WX W W", "W " * 8], top="W", draw="W W", edition="all_wild")
    assert "WX" not in {getattr(move, "card", None) for move in moves("hard", table)}


def test_hard_reads_the_backs_before_it_flips():
    def flips(backs):
        theirs = " ".join(f"B{number}/{back}" for number, back in enumerate(backs.split(), start=1))
        table = Table(["RF/P1 R1/P2 G2/P3 G3/P4", theirs], top="R5/T5", draw="Y1/O1", edition="flip")
        scores = {
            move: score for score, move in mind_for(table.view(0), [], Random(0)).scored(table.view(0).legal)
        }
        return scores[Play("RF")] - scores[Play("R1")]

    assert flips("T1 T2 T3") > flips("WDC W TD5") + 1


def test_the_hint_deflects_a_penalty():
    table = Table(["RS G1 G2", "RD B2"], deflect=True, target=0).assume(turn=1)
    table.do(1, Play("RD", uno=True))
    advice = hint(table.view(0), [], Random(0))
    assert (advice.move, advice.reason) == (Play("RS"), Reason.PASS_PENALTY_ON)


def test_hard_does_not_pass_penalties_around_when_nothing_is_left_to_draw():
    table = Table(["S2 S5 H2 H5 S9 D3 D4 D6", "C3 C4"], top="S8", draw="", edition="last_card")
    assert moves("hard", table) == {Play("S9", uno=True)}
