"""A private club, walked around by an outsider on every route that the site has, and any that it gains."""

import re
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from games.clubs import access, members, seasons, tables
from games.game_nights import arranging
from games.matches import sharing
from games.matches.queries.access import viewer_of
from games.online.models import Attendance
from games.ranking import results
from games.tournaments import creating, hosting
from tests.friends.conftest import befriend
from tests.support.clubs import club_of, played_at, playing_at
from tests.support.factories import UserFactory
from tests.support.news import logged_in
from tests.support.tournaments import made, matches_of

PARAMETER = re.compile(r"<(?:(\w+):)?(\w+)>")
SEARCHES = "?search=hush&q=hush&all=true"


def routes(patterns=None, prefix="/"):
    """Apart from the admin, and the long documents that are the same for everybody."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if route.startswith(("/admin/", "/api/v1/schema/")) or "^" in route:
            continue
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def path_of(route, values):
    return PARAMETER.sub(lambda found: values.get(found[2], "1" if found[1] == "int" else "x"), route)


def ask(client, method, path):
    """All that comes back, less what differs between any two answers."""
    # Or the limits on requests would make all answers alike.
    cache.clear()
    answer = client.generic(method, path + SEARCHES, "{}", "application/json")
    body = answer.getvalue().decode(errors="replace")
    return re.sub(r"\b\w{64}\b", "", f"{answer.status_code} {answer.get('Location')} {body}")


@pytest.fixture
def hidden(db, clock):
    """The club, and for each kind of address a value that leads into it."""
    boss, member, third = (UserFactory(username=name) for name in ("bosswell", "memberton", "thirdly"))
    club = club_of(boss, member, third, name="Hush Society", about="Hush hush", private=True)
    finished = played_at(club, boss, member)
    results.apply(finished.id)
    clock.advance(1)
    seasons.end_now(club, boss)
    playing, waiting = playing_at(club, boss, member), tables.open_table(club, boss)
    plan = creating.Plan("Hush cup", club=club, starts_at=timezone.now() + timedelta(days=1))
    coming = arranging.create(boss, plan, boss.zone)
    under_way = made(boss, [boss, member], name="Hush shield", club=club)
    hosting.start(under_way.pk, boss)
    ways_in = {
        "tournament_id": [coming.pk, under_way.pk],
        "slug": [club.slug],
        "match_id": [finished.id, playing.id, waiting.id, matches_of(under_way)[0].id],
        "code": [playing.code, waiting.code, coming.code],
    }
    return club, ways_in


@pytest.fixture(params=["nobody", "a friend of its admin, who is playing"])
def outsider(request, hidden):
    if request.param == "nobody":
        return Client()
    boss = access.admins_of(hidden[0]).get()
    befriend(boss, friend := UserFactory())
    at_the_table = {"match_id": hidden[1]["match_id"][1], "due_at": timezone.now()}
    Attendance.objects.update_or_create(player=boss, defaults=at_the_table)
    return logged_in(friend)


@pytest.mark.slow
def test_every_route_answers_as_if_it_did_not_exist(hidden, outsider):
    club, ways_in = hidden
    compared = 0
    for route in routes():
        for name in {name for _kind, name in PARAMETER.findall(route)} & ways_in.keys():
            methods = ["GET", "POST", "PUT", "PATCH", "DELETE"] if "/api/" in route else ["GET", "POST"]
            for method in methods:
                unreal = ways_in[name][0][:-4] + "2222"
                answers = {
                    ask(outsider, method, path_of(route, {name: value, "username": "memberton"})).replace(
                        value, ""
                    )
                    for value in [unreal, *ways_in[name]]
                }
                assert len(answers) == 1, (method, route, answers)
                compared += 1
    assert compared > 200
    assert club.memberships.count() == 3


@pytest.mark.slow
def test_no_other_route_mentions_it_or_its_matches_or_who_plays_whom(hidden, outsider):
    _club, ways_in = hidden
    secrets = ["Hush", "memberton", *(value for values in ways_in.values() for value in values)]
    paths = [path_of(route, {"username": "bosswell", "slug": "duel"}) for route in routes()]
    assert len(paths) > 100
    for path in paths:
        answer = ask(outsider, "GET", path)
        assert [secret for secret in secrets if secret in answer] == [], path


def test_nor_does_a_code_or_a_slug_that_is_typed_or_sent(hidden, outsider):
    club, ways_in = hidden
    for page in ("/join/", "/tv/"):
        answers = [outsider.get(page, {"code": code}) for code in ["222222", *ways_in["code"]]]
        assert {answer.status_code for answer in answers} == {404}
    real, unreal = (
        outsider.post("/api/v1/tournaments/", {"name": "Cup", "club": slug}, "application/json")
        for slug in (club.slug, "no-such-club")
    )
    assert (real.status_code, real.json()) == (unreal.status_code, unreal.json())
    assert "Hush" not in outsider.get("/tournaments/new/", {"club": club.slug}).text


def test_a_member_does_see_it_on_those_routes(hidden):
    club, ways_in = hidden
    member = logged_in(club.memberships.last().player)
    for path in ["/", "/clubs/", "/players/bosswell/", f"/m/{ways_in['match_id'][1]}/"]:
        assert "Hush" in ask(member, "GET", path), path


def test_neither_a_shared_replay_nor_the_preview_of_an_invitation_names_it(hidden, client):
    club, ways_in = hidden
    key = sharing.share(viewer_of(ways_in["match_id"][0], members.roll_of(club)[0].player)).key
    for path in [f"/r/{key}/", f"/api/v1/shared/{key}/"]:
        answer = ask(client, "GET", path)
        assert answer.startswith("200")
        assert "Hush" not in answer
        assert club.slug not in answer
    head, body = client.get(f"/clubs/{club.slug}/join/{club.key}/").text.split("</head>")
    assert ("Hush" in head, "Hush" in body) == (False, True)


def test_a_name_that_is_taken_gets_the_same_kind_of_address_as_any_other(ana, ben):
    slugs = {club_of(founder, name="Hush", private=True).slug for founder in (ana, ben)}
    assert [bool(re.fullmatch("hush-[0-9a-z]{6}", slug)) for slug in slugs] == [True, True]
