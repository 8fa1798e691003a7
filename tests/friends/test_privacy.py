"""Who sees whom online, and who may invite whom."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.commands import Resign
from games.friends import actions, contacts
from games.matches.lobby import hosting
from games.online import attendance
from tests.api.conftest import error_of
from tests.friends.conftest import befriend, listed
from tests.support.factories import UserFactory, started_match, submit, waiting_match
from tests.support.news import changes_shown_to, logged_in


def whereabouts(tab):
    return [(message["online"], message["match"]) for message in tab.news("friend")]


def invite(api, host, player):
    return api(host, "POST matches/", {"opponents": [{"player": player.username}]})


def test_the_defaults_change_nothing_for_strangers(api, ana):
    settings = api(ana, "GET me/settings/").json()
    assert (settings["invited_by"], settings["seen_online_by"]) == ("anyone", "friends")
    assert error_of(api(ana, "PATCH me/settings/", {"invited_by": "some"})) == (400, "invalid")


def test_a_friend_comes_plays_and_goes(api, lines, ana, ben, clock):
    befriend(ana, ben)
    hers = lines.open(ana)
    his = lines.open(ben)
    assert whereabouts(hers) == [(True, None)]
    match = started_match([ben, None], public=True)
    assert whereabouts(hers) == [(True, match.id)]
    assert listed(api, ana, "online", "match") == {"ben": (True, match.id)}
    submit(match, ben, Resign())
    assert whereabouts(hers) == [(True, None)]

    his.line.hang_up()
    next_page = lines.open(ben)
    assert whereabouts(hers) == []
    next_page.line.hang_up()
    lines.catch_up()
    clock.advance(attendance.GRACE.total_seconds())
    attendance.see_off(10)
    assert whereabouts(hers) == [(False, None)]


def test_a_private_table_is_shown_only_to_those_who_may_watch(api, lines, ana, ben, cy):
    befriend(ben, ana, cy)
    match = started_match([ben, None])
    match.admissions.create(player=cy)
    lines.open(ben)
    seen = [listed(api, friend, "online", "match")["ben"] for friend in (ana, cy)]
    assert seen == [(True, None), (True, match.id)]


@pytest.mark.parametrize(
    ("circle", "expected"),
    [
        ("anyone", [True, True, True, False]),
        ("friends", [True, False, False, False]),
        ("nobody", [False] * 4),
    ],
)
def test_who_sees_me_online(api, lines, ana, ben, cy, circle, expected):
    befriend(ana, ben)
    actions.add(cy, ana)
    ana.blocks.create(blocked=(blocked := UserFactory()))
    api(ana, "PATCH me/settings/", {"seen_online_by": circle})
    started_match([ana, None], public=True)
    friends_tab = lines.open(ben)
    lines.open(ana)
    seen = [contacts.of([ana], viewer)[0] for viewer in (ben, cy, None, blocked)]
    assert [each.online for each in seen] == [bool(each.match) for each in seen] == expected
    assert bool(friends_tab.news("friend")) == expected[0]


def test_hiding_is_at_once(lines, ana, ben):
    befriend(ana, ben)
    lines.open(ana)
    tab = lines.open(ben)
    logged_in(ana).post("/account/privacy/", {"invited_by": "anyone", "seen_online_by": "nobody"})
    assert whereabouts(tab) == [(False, None)]


def test_a_long_list_takes_the_queries_of_a_short_one(lines):
    def queries_for(size):
        befriend(player := UserFactory(), *(friends := UserFactory.create_batch(size)))
        for friend in friends:
            started_match([friend, None], public=True)
            lines.open(friend)
        with CaptureQueriesContext(connection) as queries:
            assert all(each.match for each in contacts.everyone_of(player))
        return len(queries)

    assert queries_for(5) == queries_for(1)


@pytest.mark.parametrize(
    ("circle", "expected"), [("anyone", [201, 201]), ("friends", [201, 400]), ("nobody", [400, 400])]
)
def test_who_may_invite_me(api, ana, ben, cy, circle, expected):
    befriend(ana, ben)
    actions.add(cy, ana)
    api(ana, "PATCH me/settings/", {"invited_by": circle})
    assert [invite(api, host, ana).status_code for host in (ben, cy)] == expected
    challenge = {"pool": "duel", "opponents": [{"player": "ana"}]}
    assert [api(host, "POST matches/", challenge).status_code for host in (ben, cy)] == expected
    logged_in(cy).post(f"/m/{(lobby := waiting_match(cy)).id}/host/", {"action": "invite", "name": "ana"})
    assert lobby.seats.filter(player=ana).exists() == (circle == "anyone")


def test_a_block_reads_like_a_setting(api, ana, ben, cy):
    ana.blocks.create(blocked=ben)
    api(ana, "PATCH me/settings/", {"invited_by": "friends"})
    assert invite(api, ben, ana).json() == invite(api, cy, ana).json()


@pytest.mark.parametrize("host_blocks", [False, True])
def test_a_block_ends_an_open_invitation(api, lines, ana, ben, host_blocks):
    match_id, tab = invite(api, ana, ben).json()["id"], lines.open(ben)
    api(ana, "PUT me/blocks/ben/") if host_blocks else api(ben, "PUT me/blocks/ana/")
    assert tab.news("invitation_closed") == [{"type": "invitation_closed", "match": match_id}]
    assert error_of(api(ben, f"POST matches/{match_id}/join/")) == (403, "not_welcome")


def test_someone_who_only_sends_requests_can_be_blocked_on_their_profile(api, ana, ben):
    actions.add(ben, ana)
    client, back = logged_in(ana), {"next": "/players/ben/"}
    profile = client.post("/players/ben/block/", back, follow=True).text
    assert ("Unblock" in profile, "Add friend" in profile, listed(api, ana)) == (True, False, {})
    assert "Unblock" not in logged_in(ben).get("/players/ana/").text
    assert error_of(api(ben, "PUT me/friends/ana/")) == (400, "invalid")
    assert "Add friend" in client.post("/players/ben/block/", back | {"lift": ""}, follow=True).text


def test_the_home_page_has_the_friends_who_show_that_they_are_online(api, lines, ana, ben, cy):
    befriend(ana, ben, cy, UserFactory())
    actions.add(asking := UserFactory(), ana)
    api(cy, "PATCH me/settings/", {"seen_online_by": "nobody"})
    api(asking, "PATCH me/settings/", {"seen_online_by": "anyone"})
    for player in (ben, cy, asking):
        lines.open(player)
    assert re.findall("/players/([^/]+)/invite/", logged_in(ana).get("/").text) == ["ben"]


def test_a_host_invites_to_a_waiting_table_but_only_so_often(api, ana, ben, cy, clock, monkeypatch):
    monkeypatch.setattr(hosting, "INVITATIONS", hosting.INVITATIONS._replace(most=1))
    route = f"POST matches/{waiting_match(ana).id}/invitations/"
    seats = api(ana, route, {"player": "ben"}).json()["table"]["seats"]
    assert [seat["username"] for seat in seats if seat["invited"]] == ["ben"]
    assert error_of(api(ben, route, {"player": "cy"})) == (403, "not_host")
    assert error_of(api(ana, route, {"player": "cy"})) == (429, "throttled")


def test_a_host_is_told_of_a_no_until_the_table_changes(api, ana, ben, cy):
    match_id = invite(api, ana, ben).json()["id"]
    api(ben, f"POST matches/{match_id}/leave/")
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["invitation_declined"], [])
    hosting.invite(match_id, ana, "cy")
    assert changes_shown_to(ana) == []


def test_news_of_a_table_goes_once_i_have_left_it(api, ana, ben, cy):
    match = waiting_match(ana)
    api(cy, f"POST matches/{match.id}/join/")
    hosting.invite(match.id, ana, "ben")
    api(ben, f"POST matches/{match.id}/leave/")
    api(ana, f"POST matches/{match.id}/leave/")
    assert (changes_shown_to(ana), changes_shown_to(cy)) == ([], ["made_host"])
    api(cy, f"POST matches/{match.id}/leave/")
    assert changes_shown_to(cy) == []


def test_one_press_does_not_lead_to_another_game_that_they_were_invited_to(api, ana, ben):
    other_game = invite(api, ana, ben).json()["id"]
    assert logged_in(ana).post("/players/ben/invite/").url != f"/m/{other_game}/"
