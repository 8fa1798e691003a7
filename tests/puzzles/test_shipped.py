"""The puzzles that come with the site, checked on the engine with none of the code that found them."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from games.bots import choose_move
from games.bots.general.table import imagined_table
from games.bots.reading import turn_moves
from games.bots.search.deals import Dealer
from games.engine import events as ev
from games.engine.commands import Challenge, ChooseColor, Draw, MatchRow, Play
from games.engine.decide import decide
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.turns import with_call
from games.engine.views import view_of
from games.puzzles.bank import shipped
from games.puzzles.bank.judging import judge
from games.puzzles.bank.puzzle import LEVELS, BestMove, GoOut, Point

PUZZLES = list(shipped.puzzles().values())
GO_OUT = [puzzle for puzzle in PUZZLES if isinstance(puzzle.solution, GoOut)]
BEST_MOVE = [puzzle for puzzle in PUZZLES if isinstance(puzzle.solution, BestMove)]


def made(state, seat, move):
    events = decide(state, seat, move)
    assert isinstance(events, list), (move, events)
    return fold(events, state)


def redealt(puzzle, rng, first=()):
    """The same table to the solver's eye, with the hidden cards elsewhere and ``first`` in rivals' hands."""
    state, seat = puzzle.start, puzzle.position.turn
    rivals = [other for other in state.seats if other != seat]
    hidden = [card for other in rivals for card in state.hands[other]]
    hidden += [*state.draw_pile, *state.spare_discards]
    rng.shuffle(hidden)
    hidden.sort(key=lambda card: state.faces[card].card in first)
    hands = tuple(
        hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(state.hands)
    )
    spare = len(state.spare_discards)
    discard = (*hidden[:spare], *state.discard[spare:])
    return replace(
        state, hands=hands, discard=discard, draw_pile=tuple(hidden[spare:]), seed=rng.randbytes(8).hex()
    )


def dangerous_deals(puzzle):
    """One at random, and one for each face that might stop the line: a penalty, or a twin."""
    rng, state = Random(puzzle.id), puzzle.start
    twins = {state.top, *state.hand_of(state.turn)} if state.rules.jump_in else set()
    can_stack = state.rules.stacking != "off" or state.rules.box.stacks_upward
    penalties = {face.card for face in state.faces.values() if can_stack and face.penalty_kind}
    return [redealt(puzzle, rng), *(redealt(puzzle, rng, [face]) for face in sorted(twins | penalties))]


def rivals_can_play(state, seat):
    moves = (move for other in state.seats if other != seat for move in legal_moves(state, other))
    return any(isinstance(move, Play | MatchRow) for move in moves)


def follows(state, seat, line):
    """Whether the line goes out as it is written, against every reply."""
    if state.is_over:
        return state.winners == (seat,)
    if state.window or rivals_can_play(state, seat):
        return False
    if state.turn != seat:
        return all(
            follows(made(state, state.turn, reply), seat, line) for reply in legal_moves(state, state.turn)
        )
    is_legal = replace(line[0], uno=False) in legal_moves(state, seat)
    return is_legal and follows(made(state, seat, line[0]), seat, line[1:])


def goes_out(state, seat, move):
    """By brute force, in one deal: with only cards that it holds now, and no free turn for a rival."""
    held = Counter(state.hands[seat])

    def is_won(now):
        if now.is_over:
            return now.winners == (seat,)
        if now.side != state.side or not Counter(now.hands[seat]) <= held:
            return False
        moves = legal_moves(now, now.turn)
        if now.turn == seat:
            return any(goes_out(now, seat, each) for each in moves)
        is_forced = now.penalty or all(isinstance(each, ChooseColor) for each in moves)
        if not is_forced or rivals_can_play(now, seat):
            return False
        return all(is_won(made(now, now.turn, reply)) for reply in moves)

    return not isinstance(move, Draw) and is_won(made(state, seat, with_call(state.rules, move)))


def test_there_is_a_year_of_each_level_kind_and_several_editions():
    assert len(PUZZLES) >= 365
    assert {puzzle.level for puzzle in PUZZLES} == set(LEVELS)
    for kind in (GO_OUT, BEST_MOVE):
        assert len(kind) > 150
        assert len({puzzle.rules.edition for puzzle in kind}) >= 6


def test_each_is_a_whole_deck_with_a_choice_to_make():
    for puzzle in PUZZLES:
        state = puzzle.start
        cards = [
            *(card for hand in state.hands for card in hand),
            *state.draw_pile,
            *state.discard,
            *state.row,
        ]
        assert Counter(state.faces[card].card for card in cards) == Counter(state.rules.box.decks[state.side])
        assert len(legal_moves(state, state.turn)) > 1
        # Whether to challenge depends on moves that the solver is not shown.
        assert Challenge() not in legal_moves(state, state.turn)


def test_every_line_goes_out_whatever_rivals_hold_and_do():
    for puzzle in GO_OUT:
        assert len(puzzle.solution.moves) >= 3
        for state in dangerous_deals(puzzle):
            assert follows(state, state.turn, puzzle.solution.moves), puzzle.id


def test_a_first_move_is_accepted_exactly_if_it_goes_out_in_every_deal():
    for puzzle in Random(0).sample(GO_OUT, 120):
        seat, deals = puzzle.position.turn, dangerous_deals(puzzle)
        moves = legal_moves(puzzle.start, seat)
        sure = [move for move in moves if all(goes_out(state, seat, move) for state in deals)]
        assert [move for move in moves if judge(puzzle, [move]).status != "wrong"] == sure, puzzle.id
        assert len({replace(move, color=None) if isinstance(move, Play) else move for move in sure}) == 1


def test_what_is_said_of_each_step_is_what_the_engine_does():
    seen = set()
    for puzzle in GO_OUT:
        state, seat = puzzle.start, puzzle.position.turn
        for step in puzzle.solution.line:
            before, events = state, decide(state, seat, step.move)
            state = fold(events, state)
            holds_color = any(before.faces[card].color == before.color for card in before.hands[seat])
            facts = {
                Point.KEEPS_TURN: state.turn == seat and not state.penalty,
                Point.RIVAL_PAYS: state.turn not in (seat, None),
                Point.IS_HONEST: not holds_color and Challenge() in legal_moves(state, 1 - seat),
                Point.COMES_BACK: state.penalty and state.penalty.seat == seat,
                Point.RUN: state.progress.in_run,
                Point.MATCHES: isinstance(events[0], ev.RowMatched),
                Point.EARNS_BONUS: state.progress.bonuses == before.progress.bonuses + 1,
                Point.TO_BONUS: isinstance(events[0], ev.Passed) and state.progress.bonuses,
                Point.SPENDS_BONUS: state.progress.bonuses == before.progress.bonuses - 1,
                Point.GOES_OUT: not state.hands[seat],
            }
            assert facts[step.point], (puzzle.id, step)
            seen.add(step.point)
            while state.turn not in (seat, None):
                state = made(state, state.turn, legal_moves(state, state.turn)[0])
    assert len(seen) >= 8


def test_every_legal_move_is_an_answer_or_well_behind():
    for puzzle in BEST_MOVE:
        answers, others = puzzle.solution.answers, puzzle.solution.others
        moves = turn_moves(view_of(puzzle.start, puzzle.position.turn))
        assert Counter(choice.move for choice in answers + others) == Counter(moves)
        assert len({getattr(choice.move, "card", None) for choice in answers}) == 1
        # Each is rounded.
        assert answers[0].percent - answers[-1].percent <= 4
        assert answers[-1].percent - others[0].percent >= 9
        assert [judge(puzzle, [choice.move]).status for choice in answers + others] == (
            ["solved"] * len(answers) + ["wrong"] * len(others)
        )


def lead_when_played_out(puzzle, deals):
    """Of the answer over the next best move, in rounds that bots play to the end."""
    rng = Random(puzzle.id)
    seat = puzzle.position.turn
    dealer = Dealer(view_of(puzzle.start, seat), (), rng)

    def wins(state, choice):
        state = made(state, seat, with_call(state.rules, choice.move))
        while not state.is_over:
            state = made(state, state.turn, choose_move("hard", view_of(state, state.turn), rng))
        return seat in state.winners

    states = [imagined_table(dealer).state for _ in range(deals)]
    best, second = puzzle.solution.answers[0], puzzle.solution.others[0]
    return fmean(wins(state, best) - wins(state, second) for state in states)


@pytest.mark.slow
@pytest.mark.parametrize("is_classic", [True, False], ids=["classic", "other editions"])
def test_the_answers_win_more_rounds_that_are_played_to_the_end(is_classic):
    some = [puzzle for puzzle in BEST_MOVE if (puzzle.rules.edition == "classic") == is_classic][:60]
    assert fmean(lead_when_played_out(puzzle, 8) for puzzle in some) > 0.08
