from base64 import b64encode
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.throttling import SimpleRateThrottle

from games.api import pagination
from games.engine.commands import Play, Resign
from games.matches.lobby import rematches, seating
from games.matches.models import Match
from tests.api.conftest import error_of
from tests.support.factories import (
    GuestFactory,
    UserFactory,
    dealt_match,
    started_match,
    submit,
    waiting_match,
)


def ids(response):
    return [match["id"] for match in response.json()["results"]]


@pytest.fixture
def history(ana, ben):
    won = dealt_match([ana, ben], ["R1", "G1"], rules={"target": 0}, public=True)
    submit(won, ana, Play("R1"))
    Match.objects.filter(pk=won.pk).update(created_at=datetime(2020, 5, 17, 23, 30, tzinfo=UTC))
    lost = dealt_match([ana, None], ["R1", "G1"], rules={"stacking": "any"})
    submit(lost, ana, Resign())
    mine = dealt_match(
        [ana, GuestFactory(nickname="Wren")], ["R1", "G1"], rules={"custom_cards": [{"effect": "none"}]}
    )
    theirs = dealt_match([ben, ana], ["R1", "G1"])
    return {"won": won.id, "lost": lost.id, "mine": mine.id, "theirs": theirs.id}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", "theirs mine lost won"),
        ("turn=mine", "mine"),
        ("status=playing", "theirs mine"),
        ("opponent=BEN", "theirs won"),
        ("opponent=wren", "mine"),
        ("opponent=bot", "lost"),
        ("opponent=ana", ""),
        ("rules=official", "theirs won"),
        ("rules=house", "mine lost"),
        ("rules=stacking", "lost"),
        ("rules=custom_cards", "mine"),
        ("rules=one_round", "won"),
        ("result=won", "won"),
        ("result=lost", "lost"),
        ("since=2020-05-17&until=2020-05-17", "won"),
        ("since=2020-05-18&opponent=ben", "theirs"),
    ],
)
def test_my_matches_can_be_filtered(api, history, ana, query, expected):
    assert ids(api(ana, f"GET me/matches/?{query}")) == [history[name] for name in expected.split()]


def test_matches_are_found_by_edition_and_its_own_defaults_are_official(api, ana, ben):
    old, official, house = (
        started_match([ana, ben], rules).id
        for rules in ({}, {"edition": "last_card"}, {"edition": "last_card", "multi_play": False})
    )
    Match.objects.filter(pk=old).update(options={"target": 500})
    for query, expected in {
        "edition=classic": [old],
        "edition=last_card": [house, official],
        "rules=official": [official, old],
        "rules=house": [house],
        "rules=multi_play": [house],
    }.items():
        assert ids(api(ana, f"GET me/matches/?{query}")) == expected, query


@pytest.mark.parametrize("query", ["result=drew", "edition=tres", "since=soon", "opponent=%00", "cursor=x"])
def test_a_bad_filter_is_refused(api, ana, query):
    assert error_of(api(ana, f"GET me/matches/?{query}")) == (400, "invalid")


@pytest.mark.parametrize("position", [b"p=abc", b"p=%00", b"p=" + b"9" * 40])
def test_a_cursor_with_a_bad_position_is_never_a_500(api, history, ana, position):
    for route in ("me/matches/", f"matches/{history['won']}/chat/"):
        assert api(ana, f"GET {route}?cursor={b64encode(position).decode()}").status_code in (200, 400)


def test_a_players_history_shows_each_visitor_only_what_they_could_open(api, client, history, ben, cy):
    seating.admit(Match.objects.get(pk=history["mine"]), cy)
    for visitor, expected in [(None, "won"), (ben, "theirs won"), (cy, "mine won")]:
        wanted = [history[name] for name in expected.split()]
        assert ids(api(visitor, "GET players/ana/matches/")) == wanted
        if visitor:
            client.force_login(visitor)
        assert [row.match.id for row in client.get("/players/ana/matches/").context["rows"]] == wanted


def test_a_match_from_before_an_option_existed_is_found_as_played_without_it(api, history, ana):
    Match.objects.filter(pk=history["won"]).update(options={"target": 0})
    for rules, is_found in [("official", True), ("house", False), ("stacking", False)]:
        assert (history["won"] in ids(api(ana, f"GET me/matches/?rules={rules}"))) == is_found


def test_pages_neither_skip_nor_repeat_while_new_matches_arrive(api, history, ana, monkeypatch):
    monkeypatch.setattr(pagination, "PAGE_SIZE", 3)
    first = api(ana, "GET me/matches/")
    waiting_match(ana)
    second = api(ana, "GET " + first.json()["next"].split("/api/v1/")[1])
    assert ids(first) + ids(second) == list(reversed(history.values()))
    assert second.json()["next"] is None


def test_a_list_takes_the_same_queries_however_long_it_is(api, client, ana):
    chatty = dealt_match([ana, None], ["R1", "G1"])
    client.force_login(ana)

    def grow():
        other = UserFactory()
        waiting_match(other, public=True)
        match = dealt_match([ana, other, None], ["R1", "G1", "G2"], rules={"target": 0}, public=True)
        submit(match, ana, Play("R1"))
        rematches.offer_or_accept(match.id, other)
        chatty.messages.create(author=other, text="hi")

    def queries():
        routes = ["matches/", "me/matches/", "players/ana/matches/", f"matches/{chatty.id}/chat/"]
        counts = []
        for path in [f"/api/v1/{route}" for route in routes] + ["/", "/tables/", "/players/ana/matches/"]:
            with CaptureQueriesContext(connection) as captured:
                assert client.get(path).status_code == 200
            counts.append(len(captured))
        return counts

    grow()
    few = queries()
    for _ in range(4):
        grow()
    assert queries() == few


def test_too_many_requests_get_a_429_with_retry_after_and_slow_nobody_else(api, ana, ben, monkeypatch):
    monkeypatch.setitem(SimpleRateThrottle.THROTTLE_RATES, "user", "3/minute")
    *allowed, refusal = (api(ana, "GET me/") for _ in range(4))
    assert [response.json()["name"] for response in allowed] == ["ana"] * 3
    assert error_of(refusal) == (429, "throttled")
    assert 0 < int(refusal["Retry-After"]) <= 60
    assert api(ben, "GET me/").status_code == 200


def test_a_flood_of_chat_is_throttled_but_reading_goes_on(api, ana):
    route = f"matches/{waiting_match(ana).id}/chat/"
    statuses = [api(ana, f"POST {route}", {"reaction": "wow"}).status_code for _ in range(31)]
    assert statuses == [201] * 30 + [429]
    assert api(ana, f"GET {route}").status_code == 200
