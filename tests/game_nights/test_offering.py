"""Game nights on the pages, in the API and in calendars."""

from datetime import datetime, time, timedelta

import pytest
from icalendar import Calendar

from games.game_nights import tasks
from games.game_nights.models import GameNight
from games.personal_data import download
from games.tournaments import hosting
from tests.api.conftest import error_of
from tests.support.clubs import club_of
from tests.support.news import logged_in
from tests.support.tournaments import made

FRIDAY_EVENING = "2030-01-04T18:30:00Z"


@pytest.fixture(autouse=True)
def _ana_lives_in_berlin(ana, clock):
    ana.time_zone = "Europe/Berlin"
    ana.save()


def calendar_at(client, path):
    answer = client.get(path)
    assert answer["Content-Type"].startswith("text/calendar")
    return Calendar.from_ical(answer.content)


def test_a_program_makes_changes_and_stops_one(api, ana, ben):
    wanted = {"name": "Fridays", "weekly": True}
    assert error_of(api(ana, "POST tournaments/", wanted)) == (400, "invalid")
    first = api(ana, "POST tournaments/", wanted | {"starts_at": FRIDAY_EVENING}).json()
    route = f"tournaments/{first['id']}/weekly/"
    night = api(ben, f"GET {route}").json()
    assert first["weekly"]
    assert (night["weekday"], night["time"], night["time_zone"]) == (4, "19:30:00", "Europe/Berlin")

    assert error_of(api(ben, f"PUT {route}", {"weekday": 0})) == (403, "not_host")
    assert error_of(api(ben, f"DELETE {route}")) == (403, "not_host")
    changed = api(ana, f"PUT {route}", {"time_zone": "Asia/Tokyo", "weekday": 0, "rounds": 5}).json()
    assert changed["starts_at"] == "2030-01-07T10:30:00Z"
    assert api(ana, f"DELETE {route}").status_code == 204
    assert error_of(api(ana, f"GET {route}")) == (404, "not_found")
    after = api(ana, f"GET tournaments/{first['id']}/").json()
    assert (after["weekly"], after["rounds"], after["status"]) == (False, 5, "waiting")


@pytest.mark.parametrize(
    "mistake", [{"time_zone": "../x"}, {"weekday": 7}, {"time": "19:30:00Z"}, {"name": " "}]
)
def test_a_bad_game_night_is_refused_whole(api, ana, mistake):
    route, good = f"PUT tournaments/{made(ana).pk}/weekly/", {"weekday": 4, "time": "19:30:00"}
    assert error_of(api(ana, route, {})) == (400, "invalid")
    assert error_of(api(ana, route, good | mistake)) == (400, "invalid")
    assert not GameNight.objects.exists()
    assert api(ana, route, good).json()["starts_at"] == FRIDAY_EVENING


def test_the_form_makes_one_for_a_club_and_one_link_serves_every_week(ana, ben):
    club, host = club_of(ana, ben), logged_in(ana)
    address = f"/tournaments/new/?club={club.slug}"
    shown = {field.name: field.value() for field in host.get(address).context["form"]}
    form = {name: value for name, value in shown.items() if value is not None and value is not False}
    form |= {"name": "Fridays", "weekly": "on"}
    assert "say when the first one starts" in host.post(address, form).text
    first = host.post(address, form | {"starts_at": "2030-01-04T19:30"}).url
    for page in (first, f"/clubs/{club.slug}/"):
        assert "Every Friday at 7:30 p.m. (Europe/Berlin)" in logged_in(ben).get(page).text

    hosting.end(GameNight.objects.get().latest_id, ana)
    tasks.sweep()
    second = f"/t/{GameNight.objects.get().latest_id}/"
    assert host.get(f"{first}this-week/").url == second != first
    assert f'href="{second}"' in host.get(f"{first}weekly/panel/").text


def test_a_clubs_admin_changes_and_stops_a_members_night_on_its_page(ana, ben, cy):
    page = f"/t/{made(ben, club=club_of(ana, ben, cy)).pk}/weekly/"
    form = {
        "name": "Lunch",
        "weekday": 2,
        "at": "12:15",
        "zone": "Europe/Paris",
        "rounds": 2,
        "table_size": 3,
    }
    logged_in(cy).post(page, form)
    assert not GameNight.objects.exists()
    assert "Every Wednesday at 12:15" in logged_in(ana).post(page, form, follow=True).text
    assert 'value="Europe/Paris" selected' in logged_in(ben).get(page).text
    assert "Every Wednesday" not in logged_in(ana).post(page, {"stop": ""}, follow=True).text


def test_a_game_nights_calendar_repeats_by_the_local_clock_and_keeps_its_identity(api, client, ana):
    wanted = {"name": "Cards; crisps, 麻将", "weekly": True, "starts_at": FRIDAY_EVENING}
    first = api(ana, "POST tournaments/", wanted).json()["id"]
    calendar = calendar_at(client, f"/t/{first}/calendar.ics")
    [event], [zone] = calendar.events, calendar.timezones
    assert (event["summary"], event["rrule"]["freq"]) == (wanted["name"], ["WEEKLY"])
    assert event.start == datetime.fromisoformat(FRIDAY_EVENING)
    assert event["dtstart"].params["tzid"] == zone.tz_name == "Europe/Berlin"
    assert (len(zone.standard) > 0, len(zone.daylight) > 0) == (True, True)
    assert event["url"].endswith(f"/t/{first}/this-week/")
    assert event.walk("VALARM")[0].decoded("trigger") == timedelta(hours=-1)

    hosting.end(first, ana)
    tasks.sweep()
    address = api(ana, f"PUT tournaments/{first}/weekly/", {"time": "20:00:00"}).json()["calendar"]
    [later] = calendar_at(client, address).events
    assert (later["uid"], later.start.hour) == (event["uid"], 20)
    assert later["sequence"] > event["sequence"]

    api(ana, f"DELETE tournaments/{first}/weekly/")
    [last] = calendar_at(client, address).events
    assert (last["uid"], last.start, "rrule" in last) == (event["uid"], later.start, False)
    assert last["sequence"] > later["sequence"]


def test_a_hosts_data_has_their_game_night(api, ana, ben):
    wanted = {"name": "Cards", "weekly": True, "starts_at": FRIDAY_EVENING}
    latest = api(ana, "POST tournaments/", wanted).json()["id"]
    assert [download.everything_about(person)["game_nights"] for person in (ana, ben)] == [
        [{"latest": latest, "weekday": 4, "at": time(19, 30), "time_zone": "Europe/Berlin"}],
        [],
    ]


def test_a_single_tournament_has_a_calendar_file_only_if_it_has_a_time(client, ana):
    starts_at = datetime.fromisoformat(FRIDAY_EVENING)
    [event] = calendar_at(client, f"/t/{made(ana, starts_at=starts_at).pk}/calendar.ics").events
    assert (event.start, "rrule" in event) == (starts_at, False)
    assert "has no set time" in client.get(f"/t/{made(ana).pk}/calendar.ics", follow=True).text
