"""A stand-in for someone who has gone from a table with no clock."""

import pytest
from django.utils import timezone

from games.engine import events as ev
from games.engine.commands import Pause, Play, Resign, Resume, TakeSeat
from games.engine.legality import legal_moves
from games.matches import log
from games.matches.clock import daily
from games.matches.live import presence
from games.matches.models import Uptime
from games.matches.queries.access import viewer_of
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import daily_match, dealt_match, fresh, started_match, state_of, submit
from tests.support.news import changes_shown_to
from tests.support.records import exported

HANDS = ["R1 R2 R3", "R7 R8 R9", "G1 G2 G3"]
DAY = 24 * 3600


@pytest.fixture
def match(clock, ana, ben, cy):
    """It is ana's turn."""
    return dealt_match([ana, ben, cy], HANDS, turn_seconds=0, public=True)


@pytest.fixture
def ask(api):
    """Whether a stand-in took the seat."""

    def ask(match, user, seat=0):
        answer = api(user, f"POST matches/{match.id}/stand-in/", {"seat": seat})
        assert answer.status_code == 200 or error_of(answer) == (409, "not_absent")
        return seat in state_of(match).stand_ins

    return ask


def test_after_a_minute_away_a_bot_plays_and_its_player_is_told_and_comes_back(
    api, ask, match, clock, ana, ben
):
    absence = api(ben, f"GET matches/{match.id}/stand-in/").json()
    assert (absence["seat"], absence["replaceable_at"]) == (0, "2030-01-01T00:01:00Z")
    clock.advance(59)
    assert not ask(match, ben)
    clock.advance(1)
    assert ask(match, ben)
    assert ask(match, ben)
    assert [entry.event for entry in log.read(match.id, match.seq)] == [ev.StandInSeated(0)]
    assert changes_shown_to(ana) == ["stand_in_asked_for"]

    clock.run_next(match)
    assert len(state_of(match).hands[0]) == 2
    submit(match, ana, TakeSeat())
    assert (state_of(match).stand_ins, changes_shown_to(ana)) == ((), [])


@pytest.mark.parametrize("looking", [True, False])
def test_never_for_someone_whose_page_is_open_and_only_a_minute_after_it_closes(
    api, ask, match, clock, ana, ben, looking
):
    viewer = viewer_of(match.id, ana)
    clock.advance(3600)
    presence.renew(presence.Socket(viewer, "a socket", looking=looking))
    assert api(ben, f"GET matches/{match.id}/stand-in/").json()["seat"] is None
    assert not ask(match, ben)
    presence.note_leaving(viewer)
    presence.drop("a socket")
    clock.advance(59)
    assert not ask(match, ben)
    clock.advance(1)
    assert ask(match, ben)


def test_never_for_a_program_that_keeps_asking_about_the_match(api, ask, match, clock, ana, ben):
    for _ in range(3):
        clock.advance(50)
        assert not ask(match, ben)
        api(ana, f"GET matches/{match.id}/")


def test_the_minute_starts_with_the_turn_and_stops_for_a_pause(ask, match, clock, ana, ben, cy):
    clock.advance(3600)
    assert not ask(match, cy, seat=1)
    submit(match, ana, Play("R1"))
    submit(match, cy, Pause())
    clock.advance(600)
    assert not ask(match, cy, seat=1)
    submit(match, cy, Resume())
    clock.advance(59)
    assert not ask(match, cy, seat=1)
    clock.advance(1)
    assert ask(match, cy, seat=1)


def test_the_first_one_back_after_a_crash_cannot_replace_the_others(ask, match, clock, ana, ben):
    began = timezone.now()
    clock.advance(600)
    presence.renew(
        presence.Socket(viewer_of(match.id, ana), "a socket that never said goodbye", looking=True)
    )
    Uptime.objects.create(start=began, end=timezone.now())
    clock.advance(600)
    Uptime.objects.create(start=timezone.now(), end=timezone.now())
    assert not ask(match, ben)


def test_only_someone_who_is_kept_waiting_may_ask(api, ask, match, clock, ana, cy, django_user_model):
    submit(match, cy, Resign())
    clock.advance(3600)
    passer_by = django_user_model.objects.create_user("dee")
    assert error_of(api(passer_by, f"POST matches/{match.id}/stand-in/", {"seat": 0})) == (403, "not_seated")
    assert api(None, f"GET matches/{match.id}/stand-in/").json()["seat"] is None
    assert not ask(match, cy)
    assert not ask(match, ana)


def test_not_where_there_is_a_clock(ask, clock, ana, ben):
    match = dealt_match([ana, ben], HANDS[:2], turn_seconds=600)
    clock.advance(599)
    assert not ask(match, ben)


def test_over_days_it_takes_three_days_which_a_vacation_and_a_visit_put_off(api, ask, clock, ana, ben):
    match = daily_match([ana, ben], HANDS[:2], turn_seconds=0)
    clock.advance(2 * DAY)
    api(ana, f"GET matches/{match.id}/")
    daily.start_vacation(ana, days=5)
    clock.advance(8 * DAY - 1)
    assert not ask(match, ben)
    clock.advance(1)
    assert ask(match, ben)


@pytest.mark.parametrize("way_back", ["take_seat", "a move", "never"])
def test_the_export_verifies(ask, clock, ana, ben, way_back):
    match = started_match([ana, ben], {"target": 0}, turn_seconds=0)
    clock.run_next(match)
    seat = state_of(match).turn
    absent, waiting = (ana, ben) if seat == 0 else (ben, ana)
    clock.advance(60)
    assert ask(match, waiting, seat)
    if way_back != "never":
        submit(
            match, absent, TakeSeat() if way_back == "take_seat" else legal_moves(state_of(match), seat)[0]
        )
        assert state_of(match).stand_ins == ()
    submit(match, waiting, Resign())
    assert len(verify(export.read(exported(match)))) == fresh(match).seq
