import re

import pytest
from django.test import Client

from games.api.throttles import WriteThrottle
from games.clubs import access, live, members, running, tables
from games.clubs.models import Club
from games.matches.lobby import hosting
from games.matches.models import Match
from tests.friends.conftest import befriend
from tests.support.clubs import club_of, played_at
from tests.support.news import logged_in


def said(answer):
    return [str(message) for message in answer.context["messages"]]


def test_a_mistake_in_the_form_loses_nothing_and_a_double_press_makes_one_club(ana):
    client, form = logged_in(ana), {"about": "Our <b>place</b>", "private": "on", "season_length": "open"}
    refused = client.post("/clubs/new/", form | {"name": "\u200b"})
    assert "Give the club a name" in refused.text
    assert "Our &lt;b&gt;place" in refused.text
    for _press in range(2):
        page = client.post("/clubs/new/", form | {"name": "<i>Us</i>"}, follow=True)
    assert Club.objects.get().is_private
    assert "Runs until an admin ends it" in page.text
    assert "<i>" not in page.text


def test_a_guest_comes_in_by_the_link_with_a_name_and_a_face(client, ana):
    club = club_of(ana, private=True)
    link = access.invitation_path(club, ana)
    assert client.post(link, {"nickname": "<>"}).context["introduction"].errors
    page = client.post(link, {"nickname": "Gran", "face": "fox"}, follow=True)
    assert said(page) == ["Welcome to The Garcías!"]
    assert [(one.name, one.face) for one in access.members_of(club).filter(is_guest=True)] == [
        ("Gran", "fox")
    ]
    assert club.key not in page.text
    assert client.get(link).url == f"/clubs/{club.slug}/"


def test_a_class_on_one_network_can_all_come_in_at_once(ana, monkeypatch):
    monkeypatch.setitem(WriteThrottle.THROTTLE_RATES, "new_matches", "2/minute")
    link = access.invitation_path(club := club_of(ana, private=True), ana)
    for name in ("Ada", "Bo", "Cy"):
        Client().post(link, {"nickname": name})
    assert club.memberships.count() == 4


def test_an_open_page_follows_a_new_name_and_a_new_role(lines, ana, ben):
    club, page = club_of(ana, ben, private=True), logged_in(ben)
    tab = lines.open(ben, follow=live.topic_of(club.origin_id))
    running.change(club, ana, running.Profile("The Lees", private=True))
    for is_admin in (True, False):
        tab.news()
        members.set_admin(club, ana, ben, is_admin=is_admin)
        assert tab.news("changed")
        fresh = page.get(f"/clubs/{club.slug}/", headers={"HX-Request": "true"}).text
        assert ("The Lees" in fresh, "/settings/" in fresh, club.key in fresh) == (True, is_admin, is_admin)


def test_only_an_admin_gets_at_the_controls(ana, ben, cy):
    club = club_of(ana, ben)
    for visitor, why in [(ben, "Only an admin"), (cy, "Only members")]:
        for page in ("settings/", "rules/", "invitation/", "close/", "seasons/end/", "members/manage/"):
            form = {"player": "ana", "action": "remove"}
            [message] = said(logged_in(visitor).post(f"/clubs/{club.slug}/{page}", form, follow=True))
            assert message.startswith(why)


def test_someone_who_was_removed_is_not_offered_to_join(client, ana, ben, cy):
    club = club_of(ana, ben)
    members.remove(club, ana, ben)
    pages = [visitor.get(f"/clubs/{club.slug}/").text for visitor in (client, logged_in(cy), logged_in(ben))]
    assert ["Join the club" in page for page in pages] == [True, True, False]
    assert "You cannot join this club." in pages[2]


def test_a_restored_tab_does_nothing(ana):
    club = club_of(ana)
    for page in ("tables/", "leave/", "close/", "invitation/"):
        assert logged_in(ana).get(f"/clubs/{club.slug}/{page}").url == f"/clubs/{club.slug}/"
    assert (Club.objects.get().key, Match.objects.count()) == (club.key, 0)


def test_house_rules_are_saved_from_the_form_and_one_press_uses_them(ana, ben):
    club, admin = club_of(ana, ben), logged_in(ana)
    page = f"/clubs/{club.slug}/rules/?edition=flip&preset=quick"
    shown = {field.name: field.value() for field in admin.get(page).context["form"]}
    fields = {name: value for name, value in shown.items() if value is not None and value is not False}
    admin.post(page, fields | {"seats": 6, "turn_seconds": 15, "reactions_only": "on"})
    form = admin.get(f"/clubs/{club.slug}/rules/").context["form"]
    assert [form[name].value() for name in ("hand_size", "seats", "turn_seconds")] == [5, 6, 15]

    match = logged_in(ben).post(f"/clubs/{club.slug}/tables/", follow=True).context["match"]
    assert (match.rules.edition, match.rules.hand_size, match.seats.count()) == ("flip", 5, 6)
    assert (match.turn_seconds, match.reactions_only) == (15, True)
    assert f'action="/m/{match.id}/join/"' in admin.get(f"/clubs/{club.slug}/").text


def test_an_admin_ends_the_season_and_sees_its_champion(ana, ben, clock):
    club, admin = club_of(ana, ben), logged_in(ana)
    played_at(club, ben, ana)
    clock.advance(1)
    ended = admin.post(f"/clubs/{club.slug}/seasons/end/", follow=True)
    assert [row.player for row in ended.context["standings"]] == [ben, ana]
    again = admin.post(f"/clubs/{club.slug}/seasons/end/", follow=True)
    assert said(again) == ["Nobody has played in this season yet, so it goes on."]
    assert re.search("Past champions.*ben.*Season 1", again.text, re.DOTALL)


def test_the_list_has_my_clubs_and_finds_open_ones(ana, ben):
    mine, large = club_of(ana, name="Mine", private=True), club_of(ben, name="Émile's Élite")
    listed = logged_in(ana).get("/clubs/").context
    assert (list(listed["mine"]), list(listed["found"])) == ([mine], [large])
    for search, found in [
        ("ÉLITE", [large]),
        (" emile's  el", [large]),
        ("mine", []),
        ("%", []),
        ("\0x", []),
    ]:
        assert list(logged_in(ana).get("/clubs/", {"search": search}).context["found"]) == found


def test_the_home_page_says_which_club_has_a_seat_for_me(ana, ben, cy):
    quiet, busy = club_of(ana, ben, cy, name="A"), club_of(ana, ben, cy, name="B")
    cy.blocks.create(blocked=ana)
    match = tables.open_table(busy, ana)

    def cards(player):
        page = logged_in(player).get("/")
        return list(page.context["clubs"]), page.text.count("A table is waiting")

    assert [cards(one) for one in (ana, ben, cy)] == [
        ([quiet, busy], 0),
        ([busy, quiet], 1),
        ([quiet, busy], 0),
    ]
    for _seat in range(3):
        hosting.add_bot(match.id, ana, "easy")
    assert cards(ben) == ([quiet, busy], 0)


@pytest.mark.parametrize(("private", "offered"), [(True, ["ben"]), (False, ["ben", "cy"])])
def test_a_lobby_names_its_club_and_offers_the_friends_who_may_come(ana, ben, cy, private, offered):
    befriend(ana, ben, cy)
    club = club_of(ana, ben, name="<b>Lees", private=private)
    lobby = logged_in(ana).get(f"/m/{tables.open_table(club, ana).id}/").text
    assert f'<a href="/clubs/{club.slug}/"><bdi>&lt;b&gt;Lees</bdi></a>' in lobby
    assert ("Only members" in lobby, re.findall('id="invite-(.+?)"', lobby)) == (private, offered)
