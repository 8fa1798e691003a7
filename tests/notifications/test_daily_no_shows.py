"""No-shows in the daily pool: from the queue's routes, through the broker's tasks, to a mail server."""

import pytest

from games.ranking import tasks
from games.ranking.models import Departure, Rating, Result
from games.records import export
from games.records.verify import verify
from tests.notifications.conftest import give_address, subject_of
from tests.support.factories import fresh
from tests.support.news import changes_shown_to, logged_in
from tests.support.records import exported

TICKET = "/api/v1/pools/daily/ticket/"


@pytest.fixture
def pair(site, smtp):
    """Queues two people, and returns their match with the one who moves first, and the other."""

    def seat(*people):
        for person in people:
            assert logged_in(person).post(TICKET).status_code < 300
        tasks.make_matches()
        site.run_for(seconds=3)
        match = fresh(people[0].tickets.get().match)
        first, second = (match.seats.all()[seat].player for seat in (match.turn, 1 - match.turn))
        return match, first, second

    return seat


def subjects_for(smtp, player):
    return [subject_of(mail) for _, mail in smtp.received if mail["To"].startswith(player.username)]


def test_the_match_is_called_off_both_are_told_and_the_other_is_seated_again(pair, site, smtp, ana, ben, cy):
    for player in (ana, ben):
        give_address(player)
    match, absent, other = pair(ana, ben)
    site.run_for(seconds=match.turn_seconds - 60)
    assert fresh(match).status == "playing"
    site.run_for(minutes=10)

    assert (fresh(match).status, fresh(match).abort_reason) == ("aborted", "no_show")
    assert (Result.objects.count(), Rating.objects.count()) == (0, 0)
    assert [departure.player for departure in Departure.objects.all()] == [absent]
    assert verify(export.read(exported(match)))
    assert (changes_shown_to(absent), changes_shown_to(other)) == (["no_show"], ["called_off"])
    assert subjects_for(smtp, absent)[-2].startswith("Time is running low")
    assert subjects_for(smtp, absent)[-1] == "Your ranked match was called off, since you did not turn up"
    assert subjects_for(smtp, other)[-1] == "A player never turned up, so your ranked match was called off"
    assert logged_in(absent).get(TICKET).status_code == 404

    site.run_for(days=2)
    logged_in(cy).post(TICKET)
    tasks.make_matches()
    assert (
        logged_in(other).get(TICKET).json()["match"] == logged_in(cy).get(TICKET).json()["match"] is not None
    )


def test_whoever_moves_second_can_be_the_no_show(pair, site, ana, ben):
    match, first, absent = pair(ana, ben)
    client = logged_in(first)
    while fresh(match).turn == match.turn:
        shown = client.get(f"/api/v1/matches/{match.id}/").json()
        move = shown["view"]["legal"][0] | {"id": str(shown["seq"])}
        client.post(f"/api/v1/matches/{match.id}/commands/", move, content_type="application/json")
    site.run_for(days=6)
    assert fresh(match).abort_reason == "no_show"
    assert (first.departures.count(), absent.departures.count()) == (0, 1)


def test_a_look_at_the_match_makes_it_a_missed_turn_instead(pair, site, ana, ben):
    match, first, _ = pair(ana, ben)
    logged_in(first).get(f"/m/{match.id}/")
    site.run_for(seconds=match.turn_seconds + 60)
    assert (fresh(match).status, changes_shown_to(first)) == ("playing", ["turn_missed"])
    assert not Departure.objects.exists()


def test_a_vacation_puts_it_off(pair, site, ana, ben):
    match, absent, _ = pair(ana, ben)
    logged_in(absent).post("/api/v1/me/vacation/", {"days": 2}, content_type="application/json")
    site.run_for(days=2, seconds=match.turn_seconds - 60)
    assert fresh(match).status == "playing"
    site.run_for(minutes=2)
    assert changes_shown_to(absent) == ["no_show"]


def test_a_second_one_in_a_week_shuts_the_queue_for_five_minutes(pair, site, ana, ben):
    match, absent, _ = pair(ana, ben)
    Departure.objects.create(player=absent, match=match)
    site.run_for(seconds=match.turn_seconds + 5)
    assert changes_shown_to(absent) == ["no_show", "queue_banned"]
    assert logged_in(absent).post(TICKET).json()["error"]["code"] == "queue_banned"
    site.run_for(minutes=5)
    assert logged_in(absent).post(TICKET).json()["match"] is None
