"""Matches of so many rounds, and of so many minutes."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.arena.match import play_match
from games.bots import choose_move
from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.options import Pace, Rules, conflicts
from games.engine.referee import judge
from games.records.entries import as_stored
from tests.engine.examples import in_every_edition
from tests.engine.kit import Table, refused
from tests.engine.simulation import play_out


def time_up(hands, **rules):
    table = Table(hands, minutes=1, **rules)
    table.call_time()
    return table


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("target", [0, 1, 2000])
def test_exactly_so_many_rounds_are_scored_whatever_the_target(edition, target):
    log = play_match(["normal"] * 3, Rules(edition=edition, target=target, rounds=3, hand_size=3), "seed")
    state = fold(log)
    assert sum(isinstance(event, ev.RoundEnded) for event in log) == 3
    assert state.winners == tuple(seat for seat in state.seats if state.scores[seat] == max(state.scores))


@pytest.mark.parametrize(("scoring", "places"), [("winner_takes", (2, 1)), ("lowest_wins", (1, 2))])
def test_the_scores_settle_a_match_of_rounds_and_not_its_last_round(scoring, places):
    table = Table(["R1", "G2"], scores=(0, 90), target=0, rounds=2, scoring=scoring).assume(round=2)
    table.play(0, "R1")
    assert table.places == places


def test_lengths_that_cannot_be_played_are_refused_with_the_reason():
    def reasons(pace=Pace.LIVE, **options):
        return [conflict.reason() for conflict in conflicts(Rules(**options), 3, pace)]

    assert reasons(rounds=1) == ["A set number of rounds is 2 to 20. For one round, play to 0 points."]
    assert reasons(rounds=2, target=0, play_on=True) == ["Playing on for places needs a match of one round."]
    assert reasons(Pace.DAILY, minutes=5) == ["A time limit works only in live play."]
    assert reasons(Pace.DAILY, rounds=20) == reasons(minutes=60, target=0, play_on=True) == []
    for options in ({"rounds": 21}, {"rounds": -1}, {"minutes": 61}, {"minutes": -1}):
        with pytest.raises(msgspec.ValidationError):
            msgspec.convert(options, Rules)


def test_a_match_that_sets_neither_is_stored_with_no_word_of_them():
    def first(rules):
        return as_stored(play_match(["easy"] * 2, rules, "seed")[0])["rules"]

    assert {"rounds", "minutes"}.isdisjoint(first(Rules(target=0)))
    assert first(Rules(target=0, minutes=5))["minutes"] == 5


def test_when_time_is_up_each_seat_has_one_turn_and_the_lightest_hand_wins_the_round():
    table = time_up(["R9 G8 G7", "R1 G1 G2", "B3 B4"], scores=(0, 0, 100))
    table.play(0, "R9")
    table.play(1, "R1")
    assert table.last_turns == (2,)
    table.draw(2)
    table.pass_(2)
    assert (table.round_winner, table.round_result.blocked, table.round_result.time_up) == (1, True, True)
    assert (table.phase, table.scores, table.winners) == ("finished", (0, 23, 100), (2,))


def test_a_turn_that_is_half_made_is_that_seats_last():
    table = Table(["G1 G2", "R1 G3 G4"], draw="R2", minutes=1)
    table.draw(0)
    table.call_time()
    table.play(0, "R2")
    table.play(1, "R1")
    assert table.phase == "finished"


@pytest.mark.parametrize("card", ["RS", "RD", "RR"])
def test_a_skip_a_penalty_or_a_reverse_changes_only_the_order_of_the_last_turns(card):
    table = time_up([f"{card} G1 G2", "R1 G3 G4", "R2 G5 G6"])
    table.play(0, card)
    table.play(2, "R2")
    table.play(1, "R1")
    assert table.phase == "finished"


@pytest.mark.parametrize("card", ["RS", "RR"])
def test_with_two_seats_nobody_goes_again(card):
    table = time_up([f"{card} R1 G2", "G3 G4"])
    table.play(0, card)
    assert table.turn == 1


def test_a_stack_that_comes_back_round_can_only_be_taken():
    table = time_up(["RD GD G1 G2", "BD G3 G4"], stacking="same")
    table.play(0, "RD")
    table.play(1, "BD")
    assert table.view(0).legal == [cmd.Draw()]
    with refused("last_turn_taken"):
        table.play(0, "GD")
    table.draw(0)
    assert (table.hand_sizes, table.phase) == ([7, 2], "finished")


def test_taking_a_penalty_does_not_use_up_the_last_turn():
    table = time_up(["W4 G1 G2", "G3 G4 G5"])
    table.play(0, "W4", "green")
    table.draw(1)
    table.play(1, "G5")
    assert table.phase == "finished"


def test_a_bluff_on_the_very_last_turn_can_still_be_challenged():
    table = time_up(["R1 G1 G2", "W4 R2 G4"])
    table.play(0, "R1")
    table.play(1, "W4", "green")
    table.challenge(0)
    assert (table.hand_sizes, table.phase) == ([2, 6], "finished")


def test_a_roulette_falls_on_the_next_seat_even_if_it_has_had_its_turn():
    table = time_up(["R1 G1 G2", "WO B1 B2"], draw="Y1 B3", edition="no_mercy")
    table.play(0, "R1")
    table.play(1, "WO")
    table.choose_color(0, "blue")
    assert (table.hand_sizes, table.phase) == ([4, 2], "finished")


def test_a_jump_in_is_the_jumpers_last_turn_and_costs_nobody_theirs():
    table = time_up(["R1 G1 G2", "R2 G3 G4", "R5 R1 G5"], jump_in=True)
    table.play(2, "R5")
    table.play(0, "R1")
    with refused("last_turn_taken"):
        table.play(2, "R1")
    table.play(1, "R2")
    assert table.phase == "finished"


def test_going_out_in_the_last_turns_ends_the_round_as_usual_and_the_match_with_it():
    table = time_up(["R1", "G3 G4"])
    table.play(0, "R1")
    assert (table.round_result.blocked, table.scores, table.phase) == (False, (7, 0), "finished")


def test_seats_that_are_out_get_no_turn_and_keep_their_places():
    table = Table(["R1", "R9 G9 G8", "R2 G1 G2"], minutes=1, target=0, play_on=True)
    table.play(0, "R1")
    table.call_time()
    table.play(1, "R9")
    table.play(2, "R2")
    assert (table.round_winner, table.places) == (0, (1, 3, 2))


def test_the_lightest_hand_wins_the_round_for_both_partners():
    table = time_up(["R1 G9 G8", "R2 G5 G5", "R3 G1 G1", "R4 G4 G4"], teams=True)
    for seat in range(4):
        table.play(seat, f"R{seat + 1}")
    assert (table.scores, table.winners) == ((18, 0, 18, 0), (0, 2))


def test_the_call_is_due_in_every_last_turn_but_the_final_one():
    table = time_up(["R1 G1", "R2 G2"], uno_call="penalty")
    table.play(0, "R1")
    table.wait(2)
    table.play(1, "R2")
    assert (table.hand_sizes, table.phase) == ([3, 1], "finished")
    assert [event.seat for event in table.events if isinstance(event, ev.UnoWindowOpened)] == [0]


def test_between_rounds_time_ends_the_match_at_once():
    table = Table(["R1", "G3 G4"], minutes=1)
    table.play(0, "R1")
    table.call_time()
    assert (table.phase, table.winners, table.events[-1].early) == ("finished", (0,), False)


def test_time_is_called_once_and_only_while_a_limit_runs():
    hands = ["R1 R2", "G3 G4"]
    for table in (Table(hands), time_up(hands), Table(hands, minutes=1).assume(round=0)):
        with refused("no_time_to_call"):
            table.call_time()
    with refused("paused"):
        Table(hands, minutes=1).assume(paused=True).call_time()


def test_the_referees_waits_add_up_to_the_minutes():
    start = {"hands": [["R1", "R2", "R3"], ["G3", "G4"]], "discard": ["R5"], "draw": []}
    steps = [{"type": "wait", "seconds": 59}, {"seat": 0, "type": "play", "card": "R1"}]
    case = {"start": start, "rules": {"minutes": 1}}
    assert judge(case | {"steps": steps})["last_turns"] is None
    assert judge(case | {"steps": [*steps, {"type": "wait", "seconds": 1}]})["last_turns"] == (0, 1)


@pytest.mark.parametrize("level", ["normal", "hard", "expert"])
def test_in_its_last_turn_a_bot_gets_rid_of_its_wild(level):
    table = time_up(["W R1 R2", "G3 G4 G5"], draw="Y1 " * 20, target=0)
    assert choose_move(level, table.view(0), Random(1)).card == "W"


@in_every_edition(8)
def test_once_time_is_up_every_seat_that_is_owed_a_turn_has_exactly_one(table):
    rules, seats, _pace, seed = table
    owed, taken, before = None, Counter(), None
    for state, events in play_out(replace(rules, minutes=1), seats, Pace.LIVE, seed):
        if owed is not None and (mover := begins_a_turn(before, events)) is not None:
            taken[mover] += 1
        if isinstance(events[0], ev.TimeCalled):
            owed = Counter(events[0].seats)
        before = state
    assert taken <= (owed or Counter())
    if state.round_result and state.round_result.time_up:
        assert set(owed - taken) <= set(state.knocked_out)


def begins_a_turn(before, events):
    """The seat that played or drew by choice, unless it was only going on with its turn."""
    for event in events:
        if isinstance(event, ev.CardPlayed | ev.RowMatched) or getattr(event, "reason", None) == "turn":
            return None if event.seat == before.turn and before.is_mid_turn else event.seat
    return None
