import pytest
from rest_framework.test import APIClient

from games.api.views import matches
from tests.api.conftest import error_of
from tests.support.factories import dealt_match, fresh, waiting_match

BOT = {"bot": "normal"}


@pytest.fixture
def match(ana, ben):
    return dealt_match([ana, ben], ["R1 W G3", "G4 G6 R7"])


def test_a_match_against_bots_starts_at_once(api, ana):
    response = api(ana, "POST matches/", {"rules": {"target": 0}, "opponents": [BOT, {"bot": "random"}]})
    match = response.json()
    assert (response.status_code, match["status"], match["seq"], match["view"]["seat"]) == (
        201,
        "playing",
        1,
        0,
    )
    assert [seat["level"] for seat in match["table"]["seats"]] == [None, "normal", "random"]


def test_named_opponents_accept_and_open_seats_wait_for_the_host(api, ana, ben, cy):
    match = api(ana, "POST matches/", {"opponents": [{"player": "Ben"}, {"open": True}]}).json()
    route = f"POST matches/{match['id']}"
    assert (match["status"], match["seq"], match["view"]["legal"]) == ("waiting", 0, [])
    assert error_of(api(ana, f"{route}/commands/", {"type": "draw", "id": "1"})) == (409, "not_started")
    assert [api(user, f"{route}/join/").json()["view"]["seat"] for user in (ben, cy)] == [1, 2]
    assert error_of(api(ben, f"{route}/start/")) == (403, "not_host")
    assert api(cy, f"{route}/leave/").status_code == 204
    assert api(ana, f"{route}/start/").json()["view"]["hand_sizes"] == [0, 0]


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ({}, "opponents"),
        ({"opponents": []}, "opponents"),
        ({"opponents": [BOT] * 10}, "opponents"),
        ({"opponents": [{"bot": "godlike"}]}, "random, easy, normal, hard, expert"),
        ({"opponents": [{"player": "nobody"}]}, "No player is called nobody"),
        ({"opponents": [{"player": "a\0b"}]}, "No player is called"),
        ({"opponents": [{"player": "ana"}]}, "only one seat"),
        ({"opponents": [{"bot": "normal", "open": True}]}, "exactly one"),
        ({"opponents": [BOT], "rules": {"stackng": "same"}}, "stackng"),
        ({"opponents": [BOT], "rules": {"teams": True}}, "four seats"),
        ({"opponents": [BOT], "rules": {"jump_in": True}, "pace": "daily"}, "live play"),
        ({"opponents": [BOT], "turn_seconds": 10**12}, "1 to 600 seconds"),
    ],
)
def test_a_bad_table_is_refused_with_the_reason(api, ana, body, reason):
    response = api(ana, "POST matches/", body)
    assert error_of(response) == (400, "invalid")
    assert reason in response.json()["error"]["message"]
    assert not ana.seats.exists()


def test_a_command_answers_with_the_match_and_its_repeat_with_the_same(api, match, ana, ben):
    route, command = f"POST matches/{match.id}/commands/", {"type": "play", "card": "R1", "id": "x"}
    first = api(ana, route, command).json()
    assert (first["view"]["top"], first["view"]["hand"], first["clock"]["seat"]) == ("R1", ["G3", "W"], 1)
    api(ben, route, {"type": "play", "card": "R7", "id": "x"})
    assert api(ana, route, command).json() == first


def test_legal_lists_whole_commands_without_uno(api, match, ana):
    assert api(ana, f"GET matches/{match.id}/").json()["view"]["legal"] == [
        {"type": "play", "card": "R1"},
        *({"type": "play", "card": "W", "color": color} for color in ("red", "yellow", "green", "blue")),
        {"type": "draw"},
    ]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b"[" * 30_000,
        b" " * 70_000,
        b'{"type": "draw", "id": "\\ud800"}',
        {"type": "draw"},
        {"type": "draw", "id": 7},
        {"type": "draw", "id": "x" * 65},
        {"type": "draw", "id": "1", "seen": -1},
        {"type": "deal", "id": "1"},
        {"type": "time_out", "id": "1"},
        {"type": "play", "id": "1"},
        {"type": "play", "id": "1", "card": ["R1"]},
        {"type": "play", "id": "1", "card": "R11"},
        {"type": "play", "id": "1", "card": "W", "color": "pink"},
        {"type": "catch", "id": "1", "target": "ben"},
        {"type": "add_entropy", "id": "1", "value": "xyz"},
    ],
    ids=lambda body: str(body)[:60],
)
def test_a_malformed_command_is_a_400_and_changes_nothing(api, match, ana, body):
    assert error_of(api(ana, f"POST matches/{match.id}/commands/", body)) == (400, "invalid")
    assert fresh(match).seq == match.seq


def test_a_move_that_the_rules_refuse_is_a_409_in_plain_words(api, match, ben):
    response = api(ben, f"POST matches/{match.id}/commands/", {"type": "draw", "id": "1"})
    assert response.status_code == 409
    assert response.json() == {"error": {"code": "not_your_turn", "message": "It is ana's turn."}}


def test_a_private_match_does_not_exist_for_outsiders(api, match, cy):
    for route in [
        "GET ",
        "GET events/",
        "GET chat/",
        "POST join/",
        "POST start/",
        "POST commands/",
        "POST rematch/",
    ]:
        method, path = route.split(" ")
        real, made_up = (api(cy, f"{method} matches/{name}/{path}") for name in (match.id, "nothing"))
        assert error_of(real) == (404, "not_found")
        assert real.json() == made_up.json()


def test_anyone_may_watch_a_public_match_but_not_move(api, ana, ben, cy):
    match = dealt_match([ana, ben], ["R1", "G4"], public=True)
    for watcher in (cy, None):
        view = api(watcher, f"GET matches/{match.id}/").json()["view"]
        assert (view["seat"], view["hand"], view["legal"], view["hand_sizes"]) == (None, [], [], [1, 1])
    draw = f"POST matches/{match.id}/commands/", {"type": "draw", "id": "1"}
    assert error_of(api(cy, *draw)) == (403, "not_seated")
    assert error_of(api(None, *draw)) == (401, "not_authenticated")


def test_events_come_in_pages_with_no_gaps_as_the_viewer_may_see_them(api, match, ben, monkeypatch):
    monkeypatch.setattr(matches, "EVENTS_PER_PAGE", 2)
    first = api(ben, f"GET matches/{match.id}/events/?after=1").json()
    assert (first["results"][0]["hand"], first["results"][0]["hand_sizes"]) == (["R7", "G4", "G6"], [3, 3])
    second = api(ben, "GET " + first["next"].split("/api/v1/")[1]).json()
    assert [event["seq"] for event in first["results"] + second["results"]] == [2, 3, 4]
    assert second["next"] is None
    assert error_of(api(ben, f"GET matches/{match.id}/events/?after=soon")) == (400, "invalid")


@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer", "Bearer a b", "Bearer \xff\x00"])
def test_a_bad_token_is_a_401(client, match, header):
    response = client.get(f"/api/v1/matches/{match.id}/", HTTP_AUTHORIZATION=header)
    assert error_of(response) == (401, "authentication_failed")


def test_a_session_needs_the_csrf_token(ana):
    client = APIClient(enforce_csrf_checks=True)
    client.force_login(ana)
    assert error_of(client.post(f"/api/v1/matches/{waiting_match(ana).id}/start/")) == (
        403,
        "permission_denied",
    )


def test_a_wrong_route_or_method_has_the_same_error_shape(api, ana):
    assert error_of(api(ana, "POST matches")) == (404, "not_found")
    assert error_of(api(ana, "DELETE matches/")) == (405, "method_not_allowed")


def test_a_fault_of_ours_is_logged_and_has_the_same_error_shape(api, match, ana, monkeypatch, caplog):
    monkeypatch.setattr("games.api.wire.match_for", lambda viewer: 1 / 0)
    assert error_of(api(ana, f"GET matches/{match.id}/")) == (500, "server_error")
    assert "ZeroDivisionError" in caplog.text
