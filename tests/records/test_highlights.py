import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import events as ev
from games.engine.editions import EDITIONS
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.options import Pace, Rules
from games.records.highlights import MOST, highlights_of
from tests.engine.kit import cards
from tests.engine.simulation import play_out, tables

FIVE = "R1 R2 R3 R4 R6"


def told(hands, *events, winners=(0,), **rules):
    """The highlights of a match with this deal and these events, as (kind, seat, count, other)."""
    start = ev.MatchStarted(Rules(**{"hand_size": 5} | rules), len(hands), Pace.LIVE, False, (), "", "")
    log = [start, dealt(hands), *events, ev.MatchEnded(winners, (), False, "")]
    return [(one.kind, one.seat, one.count, one.other) for one in highlights_of(log)]


def dealt(hands):
    return ev.RoundDealt(1, 0, tuple(map(cards, hands)), ("Y1",) * 30)


def draws(seat, count, reason=ev.DrawReason.TURN):
    return ev.CardsDrawn(seat, ("Y1",) * count, reason)


def in_turns(seat, played):
    """One card at a time, with the other seat's turn in between."""
    for card in cards(played):
        yield from (ev.TurnBegan(1 - seat), ev.TurnBegan(seat), ev.CardPlayed(seat, card, None, None, False))


def round_to(winner, scores=(0, 0)):
    return ev.RoundEnded(winner, False, (), (), scores)


def test_nothing_is_told_when_nothing_stood_out():
    small = draws(1, 2, ev.DrawReason.PENALTY)
    assert told([FIVE, FIVE], draws(0, 1), small, *in_turns(0, f"{FIVE} Y1"), round_to(0)) == []


def test_the_biggest_penalty_is_one_penalty_however_many_draws_it_took():
    pay = ev.DrawReason.PENALTY
    twice = [draws(0, 3, pay), ev.TurnBegan(1), draws(0, 3, pay)]
    shots = [draws(1, 2, pay), ev.LauncherPressed(1, 3, pay), draws(1, 3, pay)]
    assert told([FIVE, FIVE], *twice, *shots, draws(0, 9)) == [("penalty", 1, 5, None)]


def test_only_a_challenge_that_was_right_caught_a_bluff():
    wrong, right = ev.Challenged(0, 1, False, ()), ev.Challenged(1, 0, True, ())
    assert told([FIVE, FIVE], right, wrong, ev.UnoCaught(0, 1)) == [
        ("bluff_caught", 1, None, 0),
        ("catch", 0, None, 1),
    ]


def test_a_comeback_is_a_big_hand_played_out_and_not_swapped_away():
    buried = [draws(0, 4), *in_turns(0, "Y1 Y1 Y1 Y1")]
    assert told([FIVE, FIVE], *buried, *in_turns(0, FIVE), round_to(0)) == [("comeback", 0, 9, None)]
    swapped = ev.HandsMoved("swap", 0, 1, (cards(FIVE), cards(FIVE)))
    assert told([FIVE, FIVE], *buried, swapped, *in_turns(0, FIVE), round_to(0)) == []


def test_a_round_without_a_draw_and_a_loser_with_one_card():
    events = [*in_turns(1, "R1 R2 R3 R4"), *in_turns(0, FIVE), round_to(0)]
    assert told([FIVE, FIVE], *events) == [("clean_round", 0, None, None), ("so_close", 1, 1, None)]


def test_a_partner_with_one_card_did_not_lose():
    assert told([FIVE, FIVE, "R1", FIVE], round_to(0, (0,) * 4), winners=(0, 2), teams=True) == []


def test_a_run_ends_when_another_seat_has_a_turn():
    run = [
        ev.CardPlayed(0, "R1", None, None, False),
        ev.TurnBegan(0),
        ev.CardsDiscarded(0, cards("R2 R3 R4")),
    ]
    assert told([FIVE, FIVE], *run, *in_turns(0, "R6")) == [("run", 0, 4, None)]


@pytest.mark.parametrize(("scoring", "scores"), [("winner_takes", (10, 130)), ("lowest_wins", (130, 10))])
def test_a_turnaround_goes_by_the_way_of_scoring_and_is_not_a_gift(scoring, scores):
    behind = round_to(1, scores)
    assert told([FIVE, FIVE], behind, scoring=scoring) == [("turnaround", 0, 120, None)]
    assert told([FIVE, FIVE], behind, scoring=scoring, winners=(1,)) == []
    assert told([FIVE, FIVE], behind, ev.Forfeited(1, "resigned"), scoring=scoring) == []


def test_what_a_stand_in_did_is_nobodys_highlight():
    away = [
        ev.StandInSeated(0),
        ev.Challenged(0, 1, True, ()),
        ev.UnoCaught(1, 0),
        draws(0, 4, ev.DrawReason.PENALTY),
    ]
    events = [*away, *in_turns(0, "Y1 Y1 Y1 Y1"), ev.PlayerReturned(0), *in_turns(0, FIVE), round_to(0)]
    assert told([FIVE, FIVE], *events) == []


def test_a_latecomer_is_credited_with_their_own_part_only():
    before = [ev.Challenged(0, 1, True, ()), *in_turns(0, "R1"), ev.SeatChangedHands(0, bot=False)]
    after = [ev.UnoCaught(0, 1), *in_turns(0, "R2 R3 R4 R6"), round_to(0)]
    assert told([FIVE, FIVE], *before, *after) == [("catch", 0, None, 1)]


@pytest.mark.parametrize("edition", EDITIONS)
@settings(max_examples=4, derandomize=True, deadline=None)
@given(data=st.data())
def test_in_any_match_a_spectator_could_check_each_one(edition, data):
    steps = list(play_out(*data.draw(tables(edition))))
    log = [event for _state, events in steps for event in events]
    found = highlights_of(log)
    assert len({one.kind for one in found}) == len(found) <= MOST
    for one in found:
        seen = view_event(log[one.seq - 1], None)
        match one.kind:
            case "bluff_caught" | "catch":
                assert (seen.seat, seen.target, getattr(seen, "bluff", True)) == (one.seat, one.other, True)
            case "penalty":
                assert (seen.seat, seen.reason != "turn", seen.count <= one.count) == (one.seat, True, True)
            case "comeback":
                assert len(fold(log[: one.seq]).hands[one.seat]) == one.count
                assert next(e for e in log[one.seq :] if isinstance(e, ev.RoundEnded)).winner == one.seat
            case "clean_round":
                assert (seen.winner, seen.hands[one.seat]) == (one.seat, ())
            case "turnaround":
                assert one.count in [abs(score - seen.scores[one.seat]) for score in seen.scores]
            case "run":
                assert seen.seat == one.seat
            case "so_close":
                assert len(steps[-1][0].round_result.hands[one.seat]) == 1
    assert highlights_of([*log, ev.ResultAnnulled()]) == []
