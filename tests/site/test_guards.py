import json
import socket
from contextlib import ExitStack, suppress
from threading import Event, Thread

import pytest
from django.test import Client
from websockets.exceptions import ConnectionClosed

from accounts.models import User
from games.api.sockets import limits as socket_limits
from games.matches.lobby import seating
from games.matches.models import Match, Seat
from games.matches.queries import limits
from games.ranking import queue
from tests.support.factories import started_match, waiting_match
from tests.support.refusals import refused
from tests.support.server import receive

PASSWORD = "plum orchard 9"
QUICK_MATCH = {"bots": 1, "level": "normal", "target": 0}


def closing_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        receive(connection, "nothing")
    return closed.value.rcvd.code


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/api/v1/docs/", "/service-worker.js", "/nowhere/"])
def test_every_page_forbids_inline_and_foreign_code_and_framing(client, db, path):
    policy = dict(part.split(" ", 1) for part in client.get(path)["Content-Security-Policy"].split("; "))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
    assert not policy.keys() & {"script-src", "style-src", "connect-src"}


@pytest.mark.parametrize(
    "path", ["/play/", "/account/delete/", "/ranked/duel/join/", "/api/v1/pools/duel/ticket/"]
)
def test_a_post_with_a_cookie_but_no_csrf_token_is_refused(ana, path):
    (client := Client(enforce_csrf_checks=True)).force_login(ana)
    assert client.post(path, QUICK_MATCH).status_code == 403


@pytest.mark.slow
def test_ten_people_behind_one_address_can_join_at_once_even_with_typing_mistakes(clock, db):
    for number in range(10):
        visitor, keys = Client(), {"username": f"pupil{number}", "login": f"pupil{number}"}
        assert "/m/" in visitor.post("/play/", QUICK_MATCH).url
        statuses = [
            visitor.post("/accounts/signup/", keys | {"password1": word}).status_code
            for word in ("short", PASSWORD)
        ]
        statuses += [
            Client().post("/accounts/login/", keys | {"password": word}).status_code
            for word in ("typo", "typo", PASSWORD)
        ]
        assert statuses == [200, 302, 200, 200, 302]


@pytest.mark.slow
def test_sign_ups_guests_and_guesses_at_codes_are_limited_for_each_address(clock, ana):
    signups = [Client().post("/accounts/signup/", {"username": ""}).status_code for _ in range(41)]
    assert signups[-2:] == [200, 429]
    for _ in range(61):
        Client().post("/play/", QUICK_MATCH)
    assert User.objects.filter(is_guest=True).count() == 60

    right = f"/join/{waiting_match(ana).code}/"
    for _ in range(60):
        Client().get("/join/000000/")
    assert [Client(REMOTE_ADDR=address).get(right).status_code for address in ("127.0.0.1", "127.0.0.2")] == [
        429,
        200,
    ]
    clock.advance(60)
    assert Client().get(right).status_code == 200


def test_a_player_has_at_most_so_many_matches_open(client, duel, ana, ben):
    matches = Match.objects.bulk_create(Match() for _ in range(limits.MOST_OPEN_MATCHES - 1))
    Seat.objects.bulk_create(Seat(match=match, number=0, player=ana) for match in matches)
    started_match([ana, None])
    lobby = waiting_match(ben)
    for one_more in (
        lambda: waiting_match(ana),
        lambda: seating.join(lobby.id, ana),
        lambda: queue.join(duel, ana),
    ):
        with refused("too_many_matches"):
            one_more()
    client.force_login(ana)
    assert "200 matches open" in client.post("/play/", QUICK_MATCH, follow=True).text


def test_a_player_has_at_most_so_many_sockets(server):
    player = server.player()
    match_id = player.create({"open": True})
    taken = {"match_id": match_id, "visitor": f"player:{player.id}", "expires_at": "2999-01-01T00:00Z"}
    for number in range(limits.MOST_SOCKETS - 1):
        server.backstage(
            "create", model="matches.Connection", values=taken | {"channel": f"{match_id}{number}"}
        )
    with player.socket(match_id) as last_allowed:
        receive(last_allowed, "update")
        with player.socket(match_id) as one_more:
            assert receive(one_more, "refused")["error"]["code"] == "too_many_sockets"
            assert closing_code(one_more) == 4429


def test_the_allowance_of_messages_refills_with_time_but_not_by_reconnecting(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(socket_limits, "monotonic", lambda: now[0])
    allowance = socket_limits.Allowance("someone")
    assert sum(allowance.spend() for _ in range(110)) == 100
    now[0] += 2
    assert (sum(allowance.spend() for _ in range(110)), allowance.is_flooded) == (30, False)
    while not allowance.is_flooded:
        allowance.spend()
    assert [socket_limits.Allowance(visitor).spend() for visitor in ("someone", "another")] == [False, True]


def test_a_flood_is_refused_and_cut_off_and_neither_it_nor_a_deaf_client_stops_another_table(server):
    flooder, player, done, codes = server.player(), server.player(), Event(), set()
    flooded = flooder.create({"bot": "normal"})

    def flood():
        while not done.is_set() or not codes:
            with flooder.socket(flooded, max_queue=None) as connection:
                with suppress(ConnectionClosed):
                    for _ in range(1000):
                        connection.send(json.dumps({"type": "call_uno", "id": "again"}))
                while receive(connection, "refused")["error"]["code"] != "throttled":
                    pass
                codes.add(closing_code(connection))

    match_id = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3}, public=True)
    with ExitStack() as stack:
        # It asks to watch that very table, and never reads.
        deaf = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        deaf.sendall(
            f"GET /ws/matches/{match_id}/ HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        (thread := Thread(target=flood)).start()
        stack.callback(thread.join)
        stack.callback(done.set)
        assert player.play_out(match_id)[-1]["status"] == "finished"
    assert codes == {4429}


def test_a_ban_closes_the_players_sockets(server):
    player, host = server.player(), server.player(is_staff=True, is_superuser=True)
    with player.socket(player.create({"bot": "normal"}, public=True)) as connection:
        receive(connection, "update")
        form = {"action": "ban", "_selected_action": player.id, "confirmed": "", "reason": "Spam", "hours": 1}
        cookies = f"sessionid={host.session}; csrftoken={'x' * 32}"
        host.http.post(
            f"{server.url}/admin/accounts/user/",
            data=form,
            headers={"Cookie": cookies, "X-CSRFToken": "x" * 32},
        )
        assert closing_code(connection) == 4404


def test_a_request_for_another_host_is_refused_and_logged_in_one_helpful_line(client, db, caplog):
    assert client.get("/", headers={"Host": "uno.example"}).status_code == 400
    [line] = caplog.text.splitlines()
    assert line.startswith("WARNING")
    assert line.endswith("'uno.example'. If that is this site's address, set WILDCALL_URL to it.")
