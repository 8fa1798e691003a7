"""A rematch keeps the group together, and offers nobody a seat that it does not have."""

import pytest

from games.engine.commands import Play, Resign
from games.matches.lobby import hosting, rematches, seating
from games.matches.lobby.rematches import offer_for
from games.matches.models import Match
from games.matches.queries.access import viewer_of
from tests.support.factories import dealt_match, submit

HTMX = {"HX-Request": "true"}


@pytest.fixture
def ended(clock, ana, ben):
    match = dealt_match([ana, ben, None], ["R1", "G1", "G2"], rules={"target": 0})
    submit(match, ana, Play("R1"))
    return match


@pytest.fixture
def second(clock, ended, ana, ben):
    """Its rematch, which is over too."""
    clock.advance(1)
    second = rematches.offer_or_accept(ended.id, ana)
    seating.join(second.id, ben)
    for player in (ana, ben):
        submit(second, player, Resign())
    return second


def status_for(user, match):
    return offer_for(viewer_of(match.id, user)).status


def ask_for_a_rematch(client, user, match):
    client.force_login(user)
    page = client.post(f"/m/{match.id}/rematch/", follow=True)
    return page.request["PATH_INFO"], " ".join(map(str, page.context["messages"]))


def test_the_offer_follows_the_seats_of_the_rematch(ended, ana, ben, cy):
    seating.admit(ended, cy)
    assert status_for(ben, ended) == "none"
    again = rematches.offer_or_accept(ended.id, ana)
    assert [status_for(user, ended) for user in (ana, ben, cy)] == ["joined", "open", "watch"]
    seating.leave(again.id, ben)
    assert status_for(ben, ended) == "open"
    seating.join(again.id, cy)
    assert [status_for(user, ended) for user in (ben, cy)] == ["watch", "joined"]


def test_whoever_is_in_time_is_seated_without_a_word(client, ended, ana, ben):
    again = rematches.offer_or_accept(ended.id, ana)
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{again.id}/", "")


def test_whoever_comes_too_late_is_told_and_watches(client, ended, ana, ben):
    again = rematches.offer_or_accept(ended.id, ana)
    hosting.start(again.id, ana)
    told = "The rematch has no seat left for you, so you are watching it."
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{again.id}/", told)


def test_whoever_may_not_see_the_rematch_is_told_and_stays(client, ended, ana, ben):
    ana.blocks.create(blocked=ben)
    rematches.offer_or_accept(ended.id, ana)
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{ended.id}/", "The rematch has no seat for you.")
    assert client.get(f"/api/v1/matches/{ended.id}/rematch/").json() == {"status": "closed", "match": None}


def test_one_link_works_all_evening_and_waits_between_matches(client, clock, ended, ana):
    link = f"/join/{ended.code}/"
    asking_again = {"path": f"/join/?code={ended.code}&after={ended.id}", "headers": HTMX}
    waiting = client.post(link, {"nickname": "Dee", "watch": ""})
    assert ("That match has ended" in waiting.text, ended.admissions.exists()) == (True, False)
    assert client.get(**asking_again).status_code == 204

    closed = rematches.offer_or_accept(ended.id, ana)
    assert client.get(**asking_again).headers["HX-Redirect"] == link
    assert client.get(link).context["match"] == closed
    seating.leave(closed.id, ana)
    assert "That match has ended" in client.get(link).text
    assert rematches.offer_or_accept(ended.id, ana).code == ended.code


def test_the_link_ends_with_the_evening(client, clock, ended, ana):
    clock.advance(12 * 3600 + 1)
    assert client.get(f"/join/{ended.code}/").status_code == 404
    assert rematches.offer_or_accept(ended.id, ana).code != ended.code


def test_a_result_from_earlier_in_the_evening_leads_to_the_group(client, ended, second, ben):
    told = "That rematch has been played. This is the group's latest match."
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{second.id}/", told)
    assert Match.objects.count() == 2


def test_a_page_that_slept_through_a_whole_rematch_moves_on(client, ended, second):
    answer = client.get(f"/join/?code={ended.code}&after={ended.id}", headers=HTMX)
    assert client.get(answer.headers["HX-Redirect"]).context["ended"] == second
