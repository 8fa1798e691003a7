from itertools import accumulate
from random import Random

import msgspec
import pytest
from django.core.management import CommandError, call_command

from games.arena.match import play_match
from games.engine.commands import Draw, Play
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import Rules
from games.engine.positions import Position
from games.engine.views import view_of
from games.puzzles.bank import best_move, making
from games.puzzles.bank.going_out import Proof, Slip, UnclearError
from games.puzzles.bank.playing_out import bears_out
from games.puzzles.bank.puzzle import BestMove, Choice, Puzzle
from tests.support.puzzles import position, state_of


def line_of(state):
    found = making.go_out_at(state)
    return found and " ".join(move.card for move in found.moves)


def test_a_draw_four_comes_only_once_it_is_honest():
    state = state_of("RS W4 G1", "R5")
    assert making.go_out_at(state).moves == [Play("RS"), Play("W4", "green", uno=True), Play("G1")]
    assert Proof(state).slip_of(state, Play("W4", "red")) == Slip.BLUFF


def test_a_penalty_is_no_way_out_if_a_card_that_was_not_shown_could_answer_it():
    assert line_of(state_of("RD GD G1 RS", "R5")) == "RS RD GD G1"
    state = state_of("RD GD G1 RS", "R5", stacking="same")
    assert line_of(state) is None
    assert Proof(state).slip_of(state, Play("RD")) == Slip.CAN_BE_ANSWERED


@pytest.mark.parametrize(("top", "line"), [("R5", None), ("R0", "RS GS G1"), ("R1", "RS R1")])
def test_a_rival_could_jump_in_unless_the_twin_is_known_to_be_elsewhere(top, line):
    state = state_of("RS R1" if top == "R1" else "RS GS G1", top, jump_in=True)
    assert (" ".join(step.move.card for step in Proof(state).only_line(state)) or None) == line


@pytest.mark.parametrize("hand", ["RS RR R1", "RS GS GR GD G1"])
def test_a_position_with_two_answers_at_any_point_is_thrown_away(hand):
    state = state_of(hand, "R5")
    with pytest.raises(UnclearError):
        Proof(state).only_line(state)
    assert making.go_out_at(state) is None


def test_colors_that_do_not_matter_are_one_answer():
    state = state_of("W4 W4 G1", "R5")
    assert [move.color for move in Proof(state).sure_moves(state)] == ["red", "yellow", "blue"]


@pytest.mark.parametrize(
    ("move", "slip"), [(Draw(), Slip.DRAWS), (Play("R1"), Slip.GIVES_TURN), (Play("RS"), Slip.DEAD_END)]
)
def test_a_slip_is_named(move, slip):
    state = state_of("RS R1 G2", "R5")
    assert Proof(state).slip_of(state, move) == slip


def test_no_line_relies_on_the_backs_of_the_solvers_own_cards():
    hands = (("RF/P1", "R1/PE", "R2/P2"), ("Y1/T1",))
    state = Position(hands, ("R5/P5",), ("Y9/T9",) * 30).set_up(Rules(edition="flip", target=0))
    assert Proof(state).slip_of(state, Play("RF")) == Slip.HIDES_HAND


def best_move_of(hand, top, rival="Y1 Y2 Y3"):
    state = position(hand, top, rival).set_up(Rules(target=0))
    return making.best_move_at(state, Random(0), best_move.Wish())


def test_a_best_move_does_not_depend_on_what_the_rival_really_holds():
    found = best_move_of("R3 W4 G6", "R5")
    assert found.moves == [Play("R3")]
    assert best_move_of("R3 W4 G6", "R5", rival="W4 W4 RD") == found


def test_an_estimate_that_whole_rounds_do_not_bear_out_is_thrown_away():
    view = view_of(state_of("R3 W4 G6", "R5"), 0)
    plain, bluff = (Choice(move, 50) for move in (Play("R3"), Play("W4", "blue")))
    assert bears_out(BestMove((plain,), (bluff,), 300), view, Random(0))
    assert not bears_out(BestMove((bluff,), (plain,), 300), view, Random(0))


def test_two_cards_that_are_as_good_make_no_best_move():
    assert best_move_of("R3 R4 W4", "R5") is None


@pytest.mark.slow
def test_the_command_takes_positions_from_bots_matches_and_repeats_itself_for_a_seed(capsys):
    def made(seed):
        call_command("make_puzzles", count=2, seed=seed)
        return msgspec.json.Decoder(Puzzle).decode_lines(capsys.readouterr().out)

    first = made(1)
    assert len(first) == 2
    assert made(1) == first != made(2)
    for puzzle in first:
        log = play_match(["normal"] * len(puzzle.position.hands), puzzle.rules, puzzle.source)
        assert puzzle.position.hands in (state.hands for state in accumulate(log, evolve, initial=UNSTARTED))
    with pytest.raises(CommandError, match="--count must be from 1"):
        call_command("make_puzzles", count=0)
