import csv
import io
import re
from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from frontend.views.tournaments import board
from games.engine.commands import Deal
from games.matches.log import writer
from games.tournaments import hosting, tasks
from games.tournaments.models import Tournament
from tests.support.factories import GuestFactory, UserFactory
from tests.support.news import changes_shown_to, logged_in
from tests.support.tournaments import finish, made, matches_of, play_round, started, stay_away

FORM = {
    "name": "Friday <night>",
    "round_count": 2,
    "seats": 3,
    "break_seconds": 30,
    "time_limit": 5,
    "length": "one_round",
    "hand_size": 7,
    "scoring": "winner_takes",
    "draw_four": "challenge",
    "stacking": "off",
    "uno_call": "catch",
    "nickname": "Ada",
    "face": "fox",
}


def act(player, tournament, **form):
    return logged_in(player).post(f"/t/{tournament.pk}/act/", form, follow=True)


def test_a_visitor_makes_one_as_a_guest_at_their_own_local_time(client, db, clock):
    client.cookies["time_zone"] = "Europe/Berlin"
    form = FORM | {"starts_at": "2030-07-01T20:00", "bot_accounts": "on"}
    page = client.post("/tournaments/new/", form, follow=True)
    tournament = Tournament.objects.get()
    assert (tournament.host.name, tournament.rounds, tournament.table_size) == ("Ada", 2, 3)
    assert (tournament.rules.minutes, tournament.rules.target, tournament.entrants.count()) == (5, 0, 0)
    assert tournament.starts_at == datetime(2030, 7, 1, 18, tzinfo=UTC)
    assert "<bdi>Friday &lt;night&gt;</bdi>" in page.text
    assert "It is open to bot accounts" in page.text


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"starts_at": "2020-01-01T20:00"}, "in the future"),
        ({"starts_at": "0001-01-01T00:00"}, "in the future"),
        ({"starts_at": "2030-03-31T02:30"}, "may not exist"),
        ({"teams": "on"}, "four seats"),
        ({"turn_seconds": 0}, "valid choice"),
        ({"name": "\u200b"}, "needs a name"),
    ],
)
def test_a_form_at_fault_names_the_cause_keeps_what_was_typed_and_makes_nobody(
    client, db, clock, fault, cause
):
    client.cookies["time_zone"] = "Europe/Berlin"
    page = client.post("/tournaments/new/", FORM | fault)
    assert (cause in page.text, 'value="Ada"' in page.text, User.objects.count()) == (True, True, 0)


def test_a_code_however_typed_leads_to_it(ana, client):
    tournament = made(ana)
    typed = f" {tournament.code[:3].lower()} {tournament.code[3:]}"
    assert client.get("/join/", {"code": typed}).url == client.get(f"/join/{tournament.code}/").url
    assert client.get("/join/", {"code": typed}).url == f"/t/{tournament.pk}/"
    assert client.get("/t/nosuchthing/").status_code == 404


@pytest.mark.slow
def test_more_guests_than_a_table_would_take_join_from_one_address(ana, clock):
    tournament = made(ana)
    for number in range(130):
        Client().post(f"/t/{tournament.pk}/join/", {"nickname": f"Guest {number}", "face": "owl"})
    assert tournament.entrants.count() == 130


def test_a_double_press_on_join_makes_one_entrant_and_a_taken_name_none(ana):
    tournament = made(ana, [ana])
    form = {"nickname": "Bo", "face": "owl", "ticket": uuid4().hex}
    for _press in range(2):
        Client().post(f"/t/{tournament.pk}/join/", form)
    assert "already has that name" in Client().post(f"/t/{tournament.pk}/join/", {"nickname": "ANA"}).text
    assert [entrant.name for entrant in tournament.entrants.all()] == ["ana", "Bo"]


def test_whoever_is_too_late_is_told_and_not_made_a_guest(ana, ben, client):
    tournament = started([ana, ben], rounds=1)
    page = client.post(f"/t/{tournament.pk}/join/", {"nickname": "Late"}, follow=True)
    assert ("too late to join" in page.text, User.objects.filter(is_guest=True).count()) == (True, 0)
    assert matches_of(tournament)[0].id not in page.text


def test_each_person_is_shown_their_own_part(ana, ben, cy):
    tournament = started([ana, ben, cy])
    [match], here = matches_of(tournament), f"/t/{tournament.pk}/"
    assert "Go to table 1" in logged_in(ana).get(here).text
    table = logged_in(ana).get(f"/m/{match.id}/").text
    assert ('id="to-tournament"' in table, 'id="rematch"' in table) == (True, False)

    stay_away(match, cy)
    finish(match, [ana, ben])
    tasks.sweep()
    assert "1st of 3, with 12 points" in logged_in(ana).get(here).text
    assert "You missed your table" in logged_in(cy).get(here).text
    assert "You are in the next round" in act(cy, tournament, action="join").text
    assert changes_shown_to(cy) == []
    assert 'name="remove"' in logged_in(tournament.host).get(here).text
    assert 'name="remove"' not in logged_in(ana).get(here).text

    act(tournament.host, tournament, remove=tournament.entrants.get(player=ben).pk)
    page = logged_in(ben).get(here).text
    assert ("The host removed you" in page, match.id in page) == (True, False)
    assert "Only the host" in act(ana, tournament, action="end").text
    assert "not something that can be done" in act(tournament.host, tournament, start="soon").text
    assert 'data-place="1"' in act(tournament.host, tournament, action="end").text


def test_the_standings_are_drawn_once_for_everybody_until_they_change(db):
    people = UserFactory.create_batch(30)
    tournament = started(people)

    def look(person):
        client = logged_in(person)
        with CaptureQueriesContext(connection) as asked:
            page = client.get(f"/t/{tournament.pk}/?parts")
        return page.text, len(asked)

    (_page, first), (before, later) = look(people[0]), look(people[1])
    assert later <= 5 < first
    assert (before.count("<tr data-entrant"), "+12" in before) == (24, False)
    play_round(tournament)
    assert "+12" in look(people[1])[0]
    assert Client().get(f"/t/{tournament.pk}/?all").text.count("<tr data-entrant") == 30


def test_a_page_waits_to_ask_again_by_how_many_others_are_looking(db, client, monkeypatch):
    def seconds():
        return re.search(r'data-seconds="(\d+)"', client.get(f"/t/{tournament.pk}/?parts").text)[1]

    monkeypatch.setattr(board, "_REFRESHES_A_SECOND", 4)
    tournament = started(UserFactory.create_batch(12))
    waits = [seconds()]
    for match in matches_of(tournament):
        finish(match)
        tasks.sweep()
        waits.append(seconds())
    assert waits == ["0", "1", "2", "3"]

    tournament = made(UserFactory(), UserFactory.create_batch(20))
    assert seconds() == "1"


def test_nobody_is_asked_to_wait_on_the_page_for_a_start_that_is_days_away(ana, clock):
    def shown():
        page = logged_in(ana).get(f"/t/{tournament.pk}/").text
        return [text in page for text in ("Stay here", "data-awaits-table", "Start ahead of time?")]

    tournament = made(ana, [ana], starts_at=timezone.now() + timedelta(days=2))
    assert shown() == [False, False, True]
    clock.advance(timedelta(days=2, minutes=-30).total_seconds())
    assert shown() == [True, True, True]


def test_a_host_who_calls_time_learns_whether_it_took_effect(ana, ben):
    tournament = started([ana, ben])
    writer.submit_for_server(matches_of(tournament)[0], Deal())
    late, first, again = (act(tournament.host, tournament, call_time=number).text for number in (0, 1, 1))
    assert "Time is called" in first
    assert all("No table of that round" in page for page in (late, again))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "size", "pages"), [(20, 4, 1), (20, 3, 1), (20, 2, 1), (45, 4, 3)])
def test_everybody_finds_their_place_and_their_table_on_the_big_screen(db, client, players, size, pages):
    tournament = started(UserFactory.create_batch(players), table_size=size)
    play_round(tournament)
    everybody = [str(entrant.pk) for entrant in tournament.entrants.all()]
    screen = f"/t/screen/{tournament.screen_key}/"
    shown = [client.get(screen, {"turns": turns}).text for turns in [*range(pages), pages, "x"]]
    rows = [re.findall(r'<tr data-entrant="(\d+)"', page) for page in shown]
    assert [one for page in rows[:pages] for one in page[3:]] == everybody[3:]
    assert all(page[:3] == everybody[:3] for page in rows)
    assert rows[0] == rows[-2] == rows[-1]
    assert set(re.findall(r'<li data-entrant="(\d+)"', "".join(shown))) == set(everybody)
    assert ("Page 1 of" in shown[0]) == (pages > 1)


def test_a_name_stays_text_in_the_spreadsheet(db, client):
    values = ["=1+1", "@Al", "007", "3-4", "1e5", "50%", "$5", "7 pm", "May 5", "TRUE", "#N/A"]
    words = ['Zoë, "the" 2nd', "2Pac", "May", "Fox 123", "Pam 2", ":)"]
    names = [*values, *words, "a;=1+1"]
    tournament = started([GuestFactory(nickname=name) for name in names], table_size=2, name="Été / 1")
    play_round(tournament)
    answer = client.get(f"/t/{tournament.pk}/standings.csv")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {*(f"'{name}" for name in values), *words, "a;'=1+1"}
    assert [(row["place"], row["points"], row["round_1"]) for row in rows[8:10]] == [
        ("1", "12", "12"),
        ("10", "0", "0"),
    ]
    assert answer["Content-Disposition"].endswith("%C3%A9t%C3%A9-1.csv")


def test_the_home_page_lists_public_ones_and_ones_own(ana, ben, client):
    made(ana, name="Open to all", public=True)
    made(ana, [ben], name="Just us")
    hosting.end(made(ana, name="Called off", public=True).pk, ana)
    for page in ("/", "/tournaments/"):
        for visitor, listed in ((client, ["Open to all"]), (logged_in(ben), ["Open to all", "Just us"])):
            text = visitor.get(page).text
            assert [name for name in ("Open to all", "Just us", "Called off") if name in text] == listed


def test_the_big_screen_opens_with_no_login_and_offers_no_control(ana, ben, cy, client):
    tournament = made(ana, [ben, cy])
    screen = f"/t/screen/{tournament.screen_key}/"
    assert client.get("/tv/", {"code": tournament.code}).url == screen
    assert tournament.code[3:] in client.get(screen).text
    hosting.start(tournament.pk, ana)
    logged_in(ana).get(f"/t/{tournament.pk}/")
    page = logged_in(ana).get(screen).text
    assert ("Table 1" in page, 'name="remove"' in page, matches_of(tournament)[0].id in page) == (
        True,
        False,
        False,
    )
    assert client.get("/t/screen/wrong/").status_code == 404
