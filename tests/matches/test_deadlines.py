from unittest import mock

import pytest
from django.db import IntegrityError

from games.engine.commands import AddEntropy, Draw, Pause, Play, Resign, Resume, TakeSeat
from games.matches import log, signals, tasks
from games.matches.clock import deadlines, timers
from games.matches.log import writer
from games.matches.models import Match
from tests.support.factories import dealt_match, fresh, started_match, state_of, submit

HANDS = ["R1 R2 G3", "G4 G6 R7"]


@pytest.fixture(autouse=True)
def _stopped_time(clock):
    pass


def test_the_first_deal_waits_two_seconds_for_peoples_entropy(clock, ana, ben):
    match = started_match([ana, ben, None])
    clock.advance(0.5)
    submit(match, ana, AddEntropy("a" * 32))
    assert clock.until_due(match) == 1.5
    submit(match, ben, AddEntropy("b" * 32))
    tasks.run_due(match.id)
    assert state_of(match).round == 1


def test_a_bot_moves_after_about_a_second(clock, ana):
    match = dealt_match([ana, None], HANDS)
    submit(match, ana, Play("R1"))
    assert 0.8 <= clock.run_next(match) <= 1.4
    assert state_of(match).top == "R7"


def test_a_task_that_runs_early_or_twice_does_nothing(clock, ana):
    match = dealt_match([ana, None], HANDS)
    seq = submit(match, ana, Play("R1")).seq
    tasks.run_due(match.id)
    assert fresh(match).seq == seq
    loaded_by_a_second_worker, due_at = fresh(match), fresh(match).due_at
    clock.run_next(match)
    seq = fresh(match).seq
    timers.fire([loaded_by_a_second_worker], due_at)
    assert fresh(match).seq == seq


def test_the_clock_is_thirty_seconds_among_people_and_off_against_bots(clock, ana, ben):
    assert dealt_match([ana, None], HANDS).due_at is None
    assert dealt_match([ana, ben], HANDS, turn_seconds=0).due_at is None
    match = dealt_match([ana, ben], HANDS)
    assert clock.run_next(match) == 30
    assert (state_of(match).turn, state_of(match).timeouts) == (1, (1, 0))


@pytest.mark.parametrize(("drawn_at", "left"), [(10, 20), (29, 5)])
def test_a_draw_keeps_the_clock_running_but_leaves_time_to_look(clock, ana, ben, drawn_at, left):
    match = dealt_match([ana, ben], HANDS, draw="R9")
    clock.advance(drawn_at)
    submit(match, ana, Draw())
    assert clock.until_due(match) == left


def test_what_others_do_meanwhile_does_not_move_the_clock(clock, ana, ben, cy):
    match = dealt_match([ana, ben, cy], [*HANDS, "B1"])
    clock.advance(12)
    submit(match, cy, Resign())
    assert clock.until_due(match) == 18


def test_a_lone_pass_is_made_after_a_pause_of_varying_length(clock, ana, ben):
    pauses = set()
    for _ in range(5):
        match = dealt_match([ana, ben], HANDS, draw="B9")
        submit(match, ana, Draw())
        pauses.add(clock.run_next(match))
        assert (state_of(match).turn, state_of(match).timeouts) == (1, (0, 0))
    assert len(pauses) > 1
    assert 0.7 <= min(pauses) <= max(pauses) <= 2.2


def test_the_window_runs_its_course_and_only_then_does_the_clock_start(clock, ana, ben):
    match = dealt_match([ana, ben], ["R1 R2", "G4 G6"])
    submit(match, ana, Play("R1"))
    assert [clock.run_next(match), clock.run_next(match), clock.until_due(match)] == [1.5, 2.5, 30]
    assert len(state_of(match).hands[0]) == 1


@pytest.mark.slow
def test_bots_sometimes_catch_a_missed_call(clock, ana):
    cards_left = set()
    for _ in range(40):
        match = dealt_match([ana, None], ["R1 R2", "G4 G6"])
        submit(match, ana, Play("R1"))
        clock.run_next(match)
        clock.run_next(match)
        cards_left.add(len(state_of(match).hands[0]))
    assert cards_left == {1, 3}


def test_a_bot_that_is_out_catches_nobody_and_play_goes_on(clock, ana, ben, monkeypatch):
    monkeypatch.setattr(deadlines, "CATCH_CHANCE", 1)
    match = dealt_match([ana, None, ben], ["R2 G4 G6", "R1", "R3 R4"], rules={"target": 0, "play_on": True})
    submit(match, ana, Play("R2"))
    clock.run_next(match)
    submit(match, ben, Play("R3"))
    clock.run_next(match)
    clock.run_next(match)
    state = state_of(match)
    assert (state.out, state.window, state.hands[2]) == ((1,), None, ("R4",))


def test_a_bot_jumps_in(clock, ana, ben):
    match = dealt_match([ana, ben, None], ["G1 G2", "G3 G4", "R5 G6 G7"], rules={"jump_in": True})
    assert clock.run_next(match) < 3
    assert state_of(match).hands[2] == ("G6", "G7")


def test_the_next_round_is_dealt_after_the_score_sheet(clock, ana):
    match = dealt_match([ana, None], ["R1", "G4"])
    submit(match, ana, Play("R1"))
    assert clock.run_next(match) == 9
    assert (state_of(match).round, state_of(match).scores) == (2, (4, 0))


def test_a_stand_in_plays_after_three_timeouts_until_the_seat_is_taken_back(clock, ana, ben):
    match = dealt_match([ana, ben], ["G1 G2", "R1 R2 R3 R4 R6 R7"])
    for card in ("R1", "R2", "R3"):
        clock.run_next(match)
        submit(match, ben, Play(card))
    assert clock.run_next(match) < 2
    assert state_of(match).stand_ins == (0,)
    submit(match, ana, TakeSeat())
    assert state_of(match).stand_ins == ()


def test_a_pause_stops_the_clock_and_ends_by_itself(clock, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    clock.advance(12)
    submit(match, ben, Pause())
    clock.advance(100)
    submit(match, ana, Resume())
    assert clock.until_due(match) == 18
    submit(match, ben, Pause())
    assert clock.run_next(match) == 15 * 60
    assert not state_of(match).paused


def test_the_sweep_acts_on_what_is_due_and_a_broken_match_steps_aside(clock, ana, ben, caplog):
    broken, sound = dealt_match([ana, ben], HANDS), dealt_match([ana, ben], HANDS)
    clock.advance(10)
    later = dealt_match([ana, ben], HANDS)
    broken.events.create(seq=broken.seq + 1, at=broken.created_at, format=1, type="nonsense", data={})
    Match.objects.filter(pk=broken.pk).update(seq=broken.seq + 1)
    clock.advance(20)
    tasks.sweep()
    assert [log.head_at(match.id).state.turn for match in (sound, later)] == [1, 0]
    assert clock.until_due(broken) > 10
    assert broken.id in caplog.text


def test_due_matches_share_one_commit_and_one_that_cannot_be_stored_steps_aside(clock, ana, ben, caplog):
    broken, *sound = [dealt_match([ana, ben], HANDS) for _ in range(3)]
    clock.advance(30)
    with mock.patch.object(writer, "store", wraps=writer.store) as store:
        tasks.sweep()
    assert [len(call.args[0]) for call in store.call_args_list] == [3]

    def refuse_one(appending):
        if appending.match == broken:
            raise IntegrityError

    clock.advance(30)
    with mock.patch.object(signals.appending, "_listeners", [refuse_one]):
        tasks.sweep()
    assert [sum(log.head_at(match.id).state.timeouts) for match in (broken, *sound)] == [1, 2, 2]
    assert (clock.until_due(broken), broken.id in caplog.text) == (15, True)
