"""The match's own clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.api import wire
from games.engine.commands import Draw, Pause, Play, Resume
from games.matches import log
from games.matches.queries.access import viewer_of
from tests.support.factories import dealt_match, fresh, started_match, state_of, submit

HANDS = ["R1 R2 G3", "R7 R8 G6"]


@pytest.fixture
def timed(site, ana, ben):
    return dealt_match([ana, ben], HANDS, rules={"minutes": 2}, turn_seconds=0)


def seconds_left(match, player):
    limit = wire.match_for(viewer_of(match.id, player)).time_limit
    return limit and (limit.ends_at - (limit.stopped_at or timezone.now())).total_seconds()


def is_called_in(site, match, seconds):
    site.run_for(seconds=seconds - 1)
    before = state_of(match).last_turns
    site.run_for(seconds=1)
    return (before, state_of(match).last_turns) == (None, (0, 1))


def test_time_is_called_after_the_minutes_and_is_then_no_longer_shown(site, timed, ana):
    assert seconds_left(timed, ana) == 120
    assert is_called_in(site, timed, 120)
    assert (seconds_left(timed, ana), fresh(timed).due_at) == (None, None)


def test_the_minutes_start_at_the_deal(site, ana):
    match = started_match([ana, None], {"minutes": 1})
    assert seconds_left(match, ana) is None
    site.run_for(seconds=2)
    assert seconds_left(match, ana) == 60


def test_pauses_do_not_count_however_many_turns_ago_they_were(site, timed, ana, ben):
    for player, card in ((ana, "R1"), (ben, "R7")):
        site.run_for(seconds=10)
        submit(timed, player, Pause())
        before = seconds_left(timed, ana)
        site.run_for(minutes=5)
        assert seconds_left(timed, ana) == before
        submit(timed, player, Resume())
        submit(timed, player, Play(card))
    site.restart()
    assert is_called_in(site, timed, 100)


@pytest.mark.parametrize("is_paused", [False, True])
def test_an_outage_does_not_count_and_in_a_pause_gives_nothing_twice(site, timed, ana, ben, is_paused):
    site.run_for(seconds=20)
    if is_paused:
        submit(timed, ana, Pause())
        site.run_for(seconds=5)
    site.web_is_down_until(timezone.now() + timedelta(minutes=10))
    assert seconds_left(timed, ana) == 100
    if is_paused:
        submit(timed, ana, Resume())
    site.run_for(seconds=10)
    submit(timed, ana, Play("R1"))
    submit(timed, ben, Play("R7"))
    assert is_called_in(site, timed, 90)


def test_calling_time_neither_restarts_a_turns_clock_nor_makes_a_move_stale(site, ana, ben):
    match = dealt_match([ana, ben], HANDS, rules={"minutes": 1}, turn_seconds=90)
    assert is_called_in(site, match, 60)
    assert fresh(match).clock_ends_at == match.clock_ends_at
    submit(match, ana, Draw(), seen=match.seq)


def test_time_that_runs_out_at_the_score_sheet_ends_the_match_with_no_new_deal(site, ana, ben):
    match = dealt_match([ana, ben], ["R1", "G6"], rules={"minutes": 1}, turn_seconds=0)
    site.run_for(seconds=55)
    submit(match, ana, Play("R1"))
    site.run_for(seconds=5)
    state = log.latest(fresh(match)).state
    assert (fresh(match).status, state.round, state.winners) == ("finished", 1, (0,))
