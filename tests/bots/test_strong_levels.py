from random import Random

import pytest
from msgspec.structs import replace

from games.arena.contest import Contest
from games.arena.match import play_match
from games.arena.standings import tally
from games.bots import LEVELS, SLOW_LEVELS, choose_move, expert
from games.bots.minds import mind_for
from games.bots.reading import turn_moves
from games.bots.search.trials import Trials
from games.engine.commands import Challenge, Draw, Play
from games.engine.event_views import RoundDealt
from games.engine.events import CardTurnedUp
from games.engine.options import Rules
from games.engine.turns import with_call
from games.engine.views import view_of
from tests.bots.kit import ALL_TABLES, history_of, positions
from tests.engine.kit import Table


def hard_moves(table, seat=0):
    history = [CardTurnedUp("R5"), *history_of(table.events, seat)]
    return {choose_move("hard", table.view(seat), Random(seed), history) for seed in range(20)}


@pytest.mark.parametrize(("rules", "seats"), ALL_TABLES)
@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_a_level_finishes_a_match_under_every_option(level, rules, seats):
    others = "hard" if level in SLOW_LEVELS else level
    assert play_match([level] + [others] * (seats - 1), rules, "options")[-1].winners


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_moves_legally_with_no_history(level):
    for state, _ in positions():
        view = view_of(state, state.turn)
        assert choose_move(level, view, Random(1)) in [
            with_call(view.rules, move) for move in turn_moves(view)
        ]


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_a_level_jumps_in_and_names_an_opening_color(level):
    table = Table(["G1 G2", "B1 B2 B3", "R7 G3 G4", "B4"], top="R7", jump_in=True, seven_zero=True)
    assert choose_move(level, table.view(2), Random(1)).card == "R7"
    table = Table.dealt("W")
    assert choose_move(level, table.view(0), Random(1)) in table.view(0).legal


@pytest.mark.parametrize("target", [0, 500])
def test_hard_goes_out_by_a_chain_of_skips(target):
    assert hard_moves(Table(["R1 RS GS", "B1 B2"], top="G1", target=target)) == {Play("GS", uno=True)}


def test_hard_keeps_its_wild():
    assert {move.card for move in hard_moves(Table(["W R1 R2 G1", "B1 B2 B3 B4 B6"], target=0))} <= {
        "R1",
        "R2",
    }


def test_hard_names_the_color_that_a_short_hand_drew_on():
    table = Table(["G1", "W R1 B1"], top="B5", draw="Y1 Y2", target=0)
    table.draw(0)
    table.pass_(0)
    table.assume(hands=(("G1",), ("W", "R1", "G2")), discard=("B5",))
    history = [CardTurnedUp("R5"), *history_of(table.events, 1)]
    view = table.view(1)
    wilds = replace(view, legal=[move for move in view.legal if isinstance(move, Play)])
    assert {choose_move("hard", wilds, Random(seed), history).color for seed in range(20)} == {"red"}


def test_hard_does_not_challenge_a_seat_that_has_just_drawn_on_the_color():
    table = Table(["G1 G2 G3 G4 G6 G7 G8 G9", "B1 B2 B3"], draw="W4 Y1 Y2 Y3 Y4")
    table.draw(0)
    table.play(0, "W4", "green")
    assert hard_moves(table, seat=1) == {Draw()}


def test_expert_challenges_a_hand_that_it_knows_to_hold_the_color():
    table = Table(["R7 R1 W4 G2", "B1 B2 B3"], seven_zero=True, target=0)
    dealt = RoundDealt(1, 1, table.view(0).hand, [4, 3])
    table.play(0, "R7", target=1)
    table.play(1, "W4", "green")
    history = [dealt, CardTurnedUp("R5"), *history_of(table.events, 0)]
    trials = Trials(mind_for(table.view(0), history, Random(1)))
    trials.run([Challenge(), Draw()], 50)
    gap = trials.gap(Challenge(), Draw())
    assert gap.mean > 3 * gap.error
    assert choose_move("expert", table.view(0), Random(1), history) == Challenge()


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("hand", ["WC1", "WC1 G1"])
def test_a_level_never_makes_its_partner_draw(level, hand):
    table = Table([hand, "B1 B2", "B3", "B4 B6"], teams=True, custom_cards=[{"effect": "target_draws_two"}])
    moves = {choose_move(level, table.view(0), Random(seed)) for seed in range(40)}
    assert {move.target for move in moves if isinstance(move, Play)} == {1, 3}


@pytest.mark.parametrize("edition", ["classic", "extreme"])
def test_expert_overrules_hard_when_the_deals_say_so(edition):
    view = Table(["RS R1", "B1"], target=0, edition=edition).view(0)
    trials = Trials(mind_for(view, [], Random(1)))
    skip, number = Play("RS"), Play("R1")
    trials.ranked = lambda moves: [(1, number), (0, skip)]
    assert expert.search(trials, [number, skip], 400) == skip


def test_hard_beats_random():
    contest = Contest(("hard", "random"), Rules(target=0), matches=200, seed=0)
    assert tally(contest, contest.outcomes(1)).wins[0] > 0.67 * 200
