"""Outages, vacations and extensions."""

from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from accounts.models import User
from games.api import wire
from games.engine.commands import ExtendClock, Pause, Play, Resume
from games.matches import tasks
from games.matches.clock import daily, uptime
from games.matches.clock.stoppages import Stop, after_running
from games.matches.log import writer
from games.matches.queries.access import viewer_of
from tests.engine.examples import examples
from tests.support.factories import GuestFactory, daily_match, dealt_match, fresh, state_of, submit
from tests.support.refusals import refused

HANDS = ["R1 R2 G3", "R7 R8 G6"]
HOUR = 3600


def seconds_left(match, player):
    """As the table shows it, which must also be what a list shows."""
    viewer = viewer_of(match.id, player)
    [clock] = {
        wire.match_for(viewer).clock.ends_at,
        wire.summaries_of([viewer.match], player)[0].clock.ends_at,
    }
    return (clock - timezone.now()).total_seconds()


def times_out_in(site, match, seconds):
    site.run_for(seconds=seconds - 1)
    before = sum(state_of(match).timeouts)
    site.run_for(seconds=1)
    return (before, sum(state_of(match).timeouts)) == (0, 1)


@examples(200)
@given(st.integers(1, 30), st.lists(st.tuples(st.integers(-10, 40), st.integers(0, 15)), max_size=5))
def test_a_clock_ends_when_it_has_run_for_its_length(length, spans):
    def at(second):
        return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(seconds=second)

    running = [
        second for second in range(200) if not any(start <= second < start + size for start, size in spans)
    ]
    stops = [Stop(at(start), at(start + size)) for start, size in spans]
    assert after_running(at(0), timedelta(seconds=length), stops) == at(running[length - 1] + 1)


@pytest.mark.parametrize(("pace", "turn"), [("live", 30), ("daily", 24 * HOUR)])
def test_an_outage_of_the_web_processes_alone_extends_the_clock(site, ana, ben, pace, turn):
    match = dealt_match([ana, ben], HANDS, pace=pace)
    site.run_for(seconds=10)
    site.web_is_down_until("01-03 00:00")
    assert seconds_left(match, ana) == turn - 10
    assert times_out_in(site, match, turn - 10)


def test_no_timeout_fires_in_the_first_seconds_of_an_outage(site, clock, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    site.run_for(seconds=29)
    clock.advance(1.5)
    assert not uptime.is_down()
    tasks.run_due(match.id)
    assert state_of(match).timeouts == (0, 0)


def test_an_outage_does_not_use_up_the_time_to_call_uno(site, ana, ben):
    match = dealt_match([ana, ben], ["R1 R2", "G3 G4"], rules={"uno_call": "penalty"})
    submit(match, ana, Play("R1"))
    site.web_is_down_until("01-01 02:00")
    site.run_for(seconds=1)
    assert state_of(match).window
    site.run_for(seconds=1)
    assert len(state_of(match).hands[0]) == 3


def test_an_outage_and_a_pause_in_one_turn_are_both_given_back(site, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    site.run_for(seconds=10)
    site.web_is_down_until("01-01 00:10")
    submit(match, ben, Pause())
    site.run_for(seconds=60)
    site.web_is_down_until("01-01 00:12")
    submit(match, ben, Resume())
    assert times_out_in(site, match, 20)


def test_a_vacation_is_shown_ends_by_itself_and_gives_back_exactly_the_time_left(site, ana, ben):
    match, live = daily_match([ana, ben], HANDS), dealt_match([ana, ben], HANDS, turn_seconds=0)
    site.run_for(seconds=1000)
    daily.start_vacation(ana, days=3)
    shown = [wire.table_of(fresh(table)).seats[0].vacation_until for table in (match, live)]
    assert shown == [timezone.now() + timedelta(days=3), None]
    site.run_for(days=1)
    site.web_is_down_until("01-03 00:00")
    site.run_until(shown[0])
    assert wire.table_of(fresh(match)).seats[0].vacation_until is None
    assert seconds_left(match, ben) == 24 * HOUR - 1000
    assert times_out_in(site, match, 24 * HOUR - 1000)


def test_a_turn_that_begins_on_vacation_starts_on_coming_back_early(site, ana, ben):
    match = daily_match([ana, ben], HANDS)
    daily.start_vacation(ben, days=10)
    assert seconds_left(match, ana) == 24 * HOUR
    submit(match, ana, Play("R1"))
    site.run_for(days=2)
    daily.end_vacation(ben)
    assert daily.vacation_left(ben) == timedelta(days=28)
    assert times_out_in(site, match, 24 * HOUR)


def test_a_vacation_does_not_stop_a_live_clock(site, ana, ben):
    daily.start_vacation(ana, days=1)
    match = dealt_match([ana, ben], HANDS)
    assert seconds_left(match, ana) == 30
    assert times_out_in(site, match, 30)


def test_the_allowance_is_thirty_days_a_calendar_year(clock, ana):
    daily.start_vacation(ana, days=30)
    with refused("invalid"):
        daily.start_vacation(ana, days=1)
    clock.advance(29.5 * 24 * HOUR)
    daily.end_vacation(ana)
    with refused("invalid"):
        daily.start_vacation(ana, days=2)
    daily.start_vacation(ana, days=1)
    assert daily.vacation_until(ana) == timezone.now() + timedelta(hours=12)
    clock.advance(24 * HOUR)
    with refused("invalid"):
        daily.start_vacation(ana, days=1)
    clock.move_to(datetime(2031, 1, 1, tzinfo=UTC))
    assert daily.vacation_left(ana) == timedelta(days=30)


def test_an_extension_lasts_for_one_turn(site, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    site.run_for(seconds=10)
    writer.submit_for_server(match, ExtendClock(60))
    assert seconds_left(match, ana) == 80
    submit(match, ana, Play("R1"))
    assert seconds_left(match, ana) == 30


def test_a_sweep_with_nothing_due_is_one_indexed_query(site, ana, ben):
    daily_match([ana, ben], HANDS)
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
    [query] = queries
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL enable_seqscan = off")
        cursor.execute(f"{connection.ops.explain_query_prefix()} {query['sql']}")
        assert "match_due" in str(cursor.fetchall())


def test_tidying_up_removes_no_running_match_and_no_guest_who_sits_in_one(clock, db):
    seated, _never_played = GuestFactory(), GuestFactory()
    match = daily_match([seated, None], HANDS)
    clock.advance(3 * 365 * 24 * HOUR)
    recent = GuestFactory()
    tasks.tidy_up()
    tasks.run_due(match.id)
    assert set(User.objects.all()) == {seated, recent}
    assert fresh(match).status == "playing"
