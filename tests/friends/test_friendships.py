import json
import re

import pytest
from django.db import IntegrityError

from accounts import bans, guests
from accounts.models import User
from frontend.views import friends
from games.friends import actions
from games.friends.models import Friendship, Privacy
from games.matches.guests import forget_those_who_never_played
from games.personal_data.erasure import erase
from tests.api.conftest import error_of
from tests.friends.conftest import befriend, listed
from tests.support.factories import GuestFactory, UserFactory, fresh, started_match
from tests.support.news import logged_in


def statuses(tab):
    return [(message["username"], message["status"]) for message in tab.news("friend")]


def test_asking_twice_is_one_request_and_asking_back_accepts_it(api, lines, ana, ben):
    tab = lines.open(ana)
    assert [api(ana, "PUT me/friends/BEN/").json()["status"] for _ in range(2)] == ["asked"] * 2
    assert (listed(api, ana), listed(api, ben)) == ({"ben": "asked"}, {"ana": "asking"})
    assert statuses(lines.knock(ben)) == [("ana", "asking")]
    assert api(ben, "PUT me/friends/ana/").json()["status"] == "friend"
    assert (listed(api, ana), listed(api, ben)) == ({"ben": "friend"}, {"ana": "friend"})
    assert statuses(tab) == [("ben", "asked"), ("ben", "friend")]


def test_a_request_is_told_once(lines, ana, ben):
    tab = lines.open(ben)
    actions.add(ana, ben)
    assert statuses(tab) == [("ana", "asking")]
    tab.line.beat()
    assert tab.kinds() == ["heartbeat"]


@pytest.mark.parametrize("accepted", [False, True])
@pytest.mark.parametrize(
    "route", ["ana DELETE me/friends/ben/", "ben DELETE me/friends/ana/", "ana PUT me/blocks/ben/"]
)
def test_every_ending_looks_the_same(api, lines, ana, ben, accepted, route):
    Friendship.objects.create(asker=ana, asked=ben, accepted=accepted)
    tab, (who, call) = lines.open(ben), route.split(maxsplit=1)
    assert [api(User.objects.named(who), call).status_code for _ in range(2)] == [204, 204]
    assert (listed(api, ana), listed(api, ben), statuses(tab)) == ({}, {}, [("ana", "none")])


def test_the_database_holds_one_row_for_a_pair(ana, ben):
    Friendship.objects.create(asker=ana, asked=ben)
    with pytest.raises(IntegrityError):
        Friendship.objects.create(asker=ben, asked=ana)


def test_who_cannot_ask_or_be_asked(api, ana, ben, cy):
    cy.blocks.create(blocked=ana)
    bans.ban(ben, "Shouting", None)
    assert error_of(api(None, "PUT me/friends/ana/")) == (401, "not_authenticated")
    assert error_of(api(ana, "PUT me/friends/nobody/")) == (404, "not_found")
    for asker, name in [
        (ana, "ana"),
        (ana, "ben"),
        (ana, "cy"),
        (cy, "ana"),
        (GuestFactory(nickname=""), "ana"),
    ]:
        assert error_of(api(asker, f"PUT me/friends/{name}/")) == (400, "invalid")
    assert not Friendship.objects.exists()


@pytest.mark.parametrize("limit", ["MOST_FRIENDS", "MOST_ASKED", "MOST_ASKING"])
def test_limits_on_size(api, ana, ben, cy, monkeypatch, limit):
    monkeypatch.setattr(actions, limit, 1)
    actions.add(ana, ben)
    asker, name = (cy, "ben") if limit == "MOST_ASKING" else (ana, "cy")
    assert error_of(api(asker, f"PUT me/friends/{name}/")) == (409, "too_many_friends")
    assert api(ben, "PUT me/friends/ana/").json()["status"] == "friend"


def test_asking_and_withdrawing_over_and_over_is_throttled(api, ana, ben, clock, monkeypatch):
    monkeypatch.setattr(actions, "REQUESTS", actions.REQUESTS._replace(most=2))
    for _ in range(2):
        actions.add(ana, ben)
        actions.remove(ana, ben)
    assert error_of(api(ana, "PUT me/friends/ben/")) == (429, "throttled")


def test_a_ban_only_suspends_a_friendship(api, lines, ana, ben):
    befriend(ana, ben)
    tab = lines.open(ana)
    bans.access_ended.send(ben)
    assert statuses(tab) == []
    bans.ban(ben, "Shouting", None)
    assert (listed(api, ana), statuses(tab)) == ({}, [("ben", "none")])
    bans.lift(User.objects.all())
    assert listed(api, ana) == {"ben": "friend"}


def test_a_guest_takes_friends_requests_and_privacy_into_an_account(api, ana, ben, cy):
    guest, (crossing, blocked) = GuestFactory(), UserFactory.create_batch(2)
    befriend(guest, ana, ben, blocked)
    for asker, asked in [(cy, guest), (guest, crossing), (crossing, ana)]:
        actions.add(asker, asked)
    ana.blocks.create(blocked=blocked)
    Privacy.objects.create(player=guest, invited_by="nobody")
    guests.claim(guest, ana)
    assert listed(api, ana) == {"ben": "friend", "cy": "asking", crossing.username: "friend"}
    assert (listed(api, ben), Privacy.of(ana).invited_by) == ({"ana": "friend"}, "nobody")


def test_friends_are_in_the_download_and_go_with_the_account(api, lines, ana, ben, cy):
    befriend(ana, ben)
    actions.add(cy, ana)
    api(ana, "PATCH me/settings/", {"invited_by": "friends"})
    own, friends = lines.open(ana), lines.open(ben)
    data = json.loads(logged_in(ana).get("/account/data/").text)
    assert {row["name"]: row["status"] for row in data["friends"]} == {"ben": "friend", "cy": "asking"}
    assert data["records"]["friends.privacy.player"][0]["invited_by"] == "friends"
    erase(ana)
    assert (statuses(friends), own.close_code) == ([("ana", "none")], 4404)
    assert not Friendship.objects.exists()
    assert not Privacy.objects.exists()


def test_the_pages_ask_accept_and_invite_with_one_press_however_often_it_is_made(ana, ben):
    hers, his = logged_in(ana), logged_in(ben)
    assert "Add friend" in hers.get("/friends/?search=+BÉ").text
    assert hers.post("/players/ben/friend/", {"next": "//elsewhere.example/"}).url == "/friends/"
    assert 'id="request-count" class="badge">1<' in his.get("/").text
    assert "Accept as a friend" in his.get("/players/ana/").text
    assert his.post("/players/ana/friend/", {"next": "/players/ana/"}).url == "/players/ana/"
    [table] = {hers.post("/players/ben/invite/").url for _ in range(2)}
    assert his.post("/players/ana/invite/").url == table
    assert "<bdi>ana</bdi></a> invites you" in his.get(f"{table}invitation/").text
    his.post(f"{table}join/")
    assert (ben.seats.get().match.status, his.get(f"{table}invitation/").status_code) == ("playing", 404)


@pytest.mark.parametrize("button", ["friend", "invite", "block"])
def test_a_button_for_someone_who_has_gone_leads_back_and_says_so(ana, ben, button):
    erase(ben)
    page = logged_in(ana).post(f"/players/ben/{button}/", {"next": "/"}, follow=True)
    assert (page.redirect_chain, "There is no such player." in page.text) == ([("/", 302)], True)


def test_a_forgotten_guest_is_no_longer_a_friend(api, ana, clock, settings):
    befriend(ana, GuestFactory())
    clock.advance(settings.SESSION_COOKIE_AGE + 1)
    forget_those_who_never_played()
    assert listed(api, ana) == {}


def test_a_result_offers_its_people_and_their_names_stay_text(ana, ben, cy):
    match = fresh(started_match([ana, ben, cy, GuestFactory(nickname="<b>Wren"), None]))
    ana.blocks.create(blocked=ben)
    cy.blocks.create(blocked=ana)
    offered = logged_in(ana).get(f"/m/{match.id}/people/").text
    assert (offered.count("<button"), "&lt;b&gt;Wren" in offered, "ben" in offered) == (2, True, False)
    assert logged_in(UserFactory()).get(f"/m/{match.id}/people/").status_code == 404


def test_a_long_list_comes_in_pages_with_whoever_is_online_first(lines, ana, ben, cy, monkeypatch):
    monkeypatch.setattr(friends, "TO_A_PAGE", 1)
    monkeypatch.setattr(friends, "REQUESTS_AT_ONCE", 1)
    befriend(ana, ben, cy)
    lines.open(cy)
    for name in ("di", "ed"):
        actions.add(UserFactory(username=name), ana)
    pages = [logged_in(ana).get("/friends/", {"page": number}).text for number in (1, 2)]
    shown = [re.findall('id="list-(?:accept|invite)-(.+?)"', page) for page in pages]
    assert shown == [["di", "cy"], ["di", "ben"]]
    assert [words in pages[1] for words in ("2 friends", "1 of 2", 'hx-get="/friends/?page=2"')] == [True] * 3
