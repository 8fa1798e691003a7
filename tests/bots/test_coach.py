from random import Random
from unittest.mock import patch

import msgspec
import pytest
from msgspec.structs import replace

from games.arena.match import play_match
from games.bots import choose_move
from games.bots.coach import Reason, Review, hint, moments, review_match, reviewing
from games.bots.coach.reasons import reason_for
from games.bots.reading import turn_moves
from games.engine import events as ev
from games.engine.cards import Color
from games.engine.commands import Draw, Play
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Pace, Rules
from games.engine.views import view_of
from tests.bots.kit import ALL_TABLES
from tests.engine.examples import in_every_edition
from tests.engine.kit import Table
from tests.engine.simulation import play_out

LOG = play_match(["random", "hard"], Rules(target=0), "coach")
PILE = " ".join(["Y1"] * 40)


@pytest.mark.slow
def test_the_coach_rates_random_clearly_below_hard():
    log = play_match(["random", "hard"], Rules(), "coach")
    careless, careful = (review_match(log, seat, rollouts=60) for seat in (0, 1))
    assert careless.accuracy + 25 < careful.accuracy
    assert sum(each.cost for each in careless.mistakes) > sum(each.cost for each in careful.mistakes)
    costs = [mistake.cost for mistake in careless.mistakes]
    assert costs == sorted(costs, reverse=True)
    for mistake in careless.mistakes:
        assert {mistake.played, mistake.better} <= set(legal_moves(fold(log[: mistake.position_seq]), 0))
        assert mistake.cost > 2 * mistake.cost_error


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "seats"), ALL_TABLES)
def test_any_match_gets_a_review_that_survives_json(rules, seats):
    log = [event for _, events in play_out(rules, seats, Pace.LIVE, seed=2) for event in events][:400]
    steps = []
    review = review_match(log, 1, lambda done, total: steps.append(done / total), rollouts=4)
    assert msgspec.json.decode(msgspec.json.encode(review), type=Review) == review
    assert (steps, steps[-1]) == (sorted(set(steps)), 1)
    assert all(0 <= each.round_chance <= 1 and 0 <= each.match_chance <= 1 for each in review.chances)
    assert all(log[each.seq - 1].seat == 1 for each in review.chances)
    for decision in moments.decisions(log, 1):
        assert decision.played in decision.view.legal


@in_every_edition(4)
def test_the_decisions_found_in_a_log_are_the_choices_that_were_made(table):
    rules, seats, _, seed = table
    made = []

    def noting(level, view, rng, history):
        move = choose_move(level, view, rng, history)
        if view.seat == 0 and len(turn_moves(view)) > 1:
            made.append((view, replace(move, uno=False) if hasattr(move, "uno") else move))
        return move

    with patch("games.arena.match.choose_move", noting):
        log = play_match(["easy"] * seats, replace(rules, target=0), str(seed))
    assert [(each.view, each.played) for each in moments.decisions(log, 0)] == made


def test_once_a_seat_is_out_the_others_have_no_chance_left_to_lose():
    table = Table(["RS R1", "B1", "R2"], draw=PILE, target=0, play_on=True).assume(turn=2)
    table.play(2, "R2")
    found = verdict(table, Play("R1"))
    assert (found.chance.match_chance, found.mistake) == (0, None)
    assert hint(table.view(0), [], Random(1)).move == Play("RS")


def test_a_review_is_the_same_whatever_the_player_could_not_see():
    log = play_match(["random", "hard"], Rules(target=0), "secrets")
    dealt, ended = log[1], log[-2]
    never_drawn = len(fold(log).draw_pile)
    # The loser's leftovers, which it may have held from the deal, change places with cards that nobody drew.
    loser = 1 - ended.winner
    played = [event.card for event in log if isinstance(event, ev.CardPlayed) and event.seat == loser]
    kept = next(card for card in dealt.hands[loser] if card not in played)
    hands = [
        tuple("W4" if seat == loser and card == kept else card for card in dealt.hands[seat])
        for seat in (0, 1)
    ]
    other_deal = replace(
        dealt, hands=tuple(hands), draw_pile=dealt.draw_pile[:-never_drawn] + ("W",) * never_drawn
    )
    other_log = [log[0], other_deal, *log[2:]]
    assert review_match(other_log, ended.winner, rollouts=8) == review_match(log, ended.winner, rollouts=8)


def test_moves_made_for_an_absent_player_are_not_decisions():
    first = next(moments.decisions(LOG, 0))
    for absence in (ev.TimedOut(0), ev.StandInSeated(0)):
        log = [*LOG[: first.position_seq], absence, *LOG[first.position_seq : first.seq]]
        assert list(moments.decisions(log, 0)) == []


def test_a_seat_that_is_not_in_the_log_is_refused():
    with pytest.raises(ValueError, match="no seat 2"):
        review_match(LOG, 2)


def test_a_match_that_was_never_dealt_has_an_empty_review():
    review = review_match([LOG[0], ev.MatchAborted("dropped", "00")], 0)
    assert (review.accuracy, review.chances, review.mistakes) == (None, [], [])


def verdict(table, played, seq=1, rollouts=100):
    return reviewing.judge(moments.Decision(seq, seq - 1, table.view(0), [], played), rollouts)


def test_missing_a_sure_win_is_flagged_with_the_better_move():
    mistake = verdict(Table(["RS R1", "B1"], draw=PILE, target=0), Play("R1")).mistake
    assert (mistake.better, mistake.reason) == (Play("RS"), Reason.GO_OUT)


def test_a_gap_that_is_only_noise_is_not_flagged():
    table = Table(["G5 B5 G1 B1", "B1 B2 B3"], draw=PILE, target=0)  # Green and blue are alike here.
    verdicts = [verdict(table, Play("G5"), seq, rollouts=30) for seq in range(1, 25)]
    assert any(each.cost > 0.02 for each in verdicts)
    assert [each.mistake for each in verdicts if each.mistake] == []


@pytest.mark.parametrize("deflect", [False, True], ids=["lean model", "engine"])
def test_a_deal_of_wilds_is_lucky_and_one_of_stray_numbers_is_not(deflect):
    def worth(hand):
        view = Table([hand, "B1 B2 B3 B4"], draw=PILE, target=0, deflect=deflect).view(0)
        return reviewing.luck_of(moments.Windfall(1, view, [], view.hand, None), deals=60)

    assert worth("W W4 W4 RD") > 0.1 > -0.02 > worth("G1 Y2 B3 G4")


@pytest.mark.parametrize(
    ("hands", "better", "worse", "reason"),
    [
        (["W R1 G2", "B1 B2 B3"], Play("R1"), Play("W", Color.GREEN), Reason.KEEP_WILD),
        (["W4 R1 G2", "B1 B2 B3"], Play("R1"), Play("W4", Color.GREEN), Reason.RISKY_BLUFF),
        (["RD R1 G2", "B1"], Play("RD"), Play("R1"), Reason.HINDER_SHORT_HAND),
        (["RS R1 G2", "B1 B2 B3"], Play("RS"), Play("R1"), Reason.GO_AGAIN),
        (["R1 G2", "B1 B2 B3"], Play("R1"), Draw(), Reason.PLAY_A_CARD),
        (["R1 G5 G2", "B1 B2 B3"], Play("G5"), Play("R1"), Reason.STRONG_COLOR),
        (["R1 R9 G2", "B1"], Play("R9"), Play("R1"), Reason.SHED_POINTS),
        (["R1 R2 G2", "B1 B2 B3"], Play("R1"), Play("R2"), Reason.BETTER_ODDS),
    ],
)
def test_a_reason_names_what_sets_the_two_moves_apart(hands, better, worse, reason):
    assert reason_for(Table(hands).view(0), [], better, worse) == reason


def test_a_hint_is_a_legal_move_with_its_reason():
    table = Table(["RS R1", "B1"], draw=PILE)
    advice = hint(table.view(0), [], Random(1))
    assert (advice.move, advice.reason) == (Play("RS"), Reason.GO_OUT)
    assert hint(Table(["G1", "B1"]).view(0), [], Random(1)).reason == Reason.ONLY_MOVE
    assert hint(table.view(1), [], Random(1)) is None
    assert hint(view_of(table.state, None), [], Random(1)) is None
