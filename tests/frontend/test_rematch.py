"""Nobody is offered a seat in a rematch that has none for them."""

import pytest

from games.engine.commands import Play
from games.matches.lobby import creating, hosting, seating
from games.matches.lobby.rematches import offer_for
from games.matches.queries.access import viewer_of
from tests.support.factories import dealt_match, submit


@pytest.fixture
def ended(ana, ben):
    match = dealt_match([ana, ben, None], ["R1", "G1", "G2"], rules={"target": 0})
    submit(match, ana, Play("R1"))
    return match


def status_for(user, match):
    return offer_for(viewer_of(match.id, user)).status


def ask_for_a_rematch(client, user, match):
    client.force_login(user)
    page = client.post(f"/m/{match.id}/rematch/", follow=True)
    return page.request["PATH_INFO"], " ".join(map(str, page.context["messages"]))


def test_the_offer_follows_the_seats_of_the_rematch(ended, ana, ben, cy):
    seating.admit(ended, cy)
    assert status_for(ben, ended) == "none"
    again = creating.rematch(ended.id, ana)
    assert [status_for(user, ended) for user in (ana, ben, cy)] == ["joined", "open", "watch"]
    seating.leave(again.id, ben)
    assert status_for(ben, ended) == "open"
    seating.join(again.id, cy)
    assert [status_for(user, ended) for user in (ben, cy)] == ["watch", "joined"]


def test_whoever_is_in_time_is_seated_without_a_word(client, ended, ana, ben):
    again = creating.rematch(ended.id, ana)
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{again.id}/", "")


def test_whoever_comes_too_late_is_told_and_watches(client, ended, ana, ben):
    again = creating.rematch(ended.id, ana)
    hosting.start(again.id, ana)
    told = "The rematch has no seat left for you, so you are watching it."
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{again.id}/", told)


def test_whoever_may_not_see_the_rematch_is_told_and_stays(client, ended, ana, ben):
    ana.blocks.create(blocked=ben)
    creating.rematch(ended.id, ana)
    assert ask_for_a_rematch(client, ben, ended) == (f"/m/{ended.id}/", "The rematch has no seat for you.")
    assert client.get(f"/api/v1/matches/{ended.id}/rematch/").json() == {"status": "closed", "match": None}
