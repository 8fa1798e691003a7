"""The socket, against the real server and worker."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.server import Player, receive


def seated(server, hands, **scene):
    staged = server.stage(names=[f"Seat {number}" for number in range(len(hands))], hands=hands, **scene)
    return staged["id"], *(Player(server, **keys) for keys in staged["seats"])


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))


def test_a_match_streams_every_event_once_and_a_reconnect_resumes_exactly(server):
    player = server.player()
    match_id = player.create({"bot": "normal"}, {"bot": "random"}, rules={"target": 100})
    updates = player.play_out(match_id)
    streamed = [event for update in updates for event in update["events"]]

    assert [event["seq"] for event in streamed] == list(range(1, len(streamed) + 1))
    assert streamed == player.events(match_id)
    assert updates[-1]["view"] == player.match(match_id)["view"]
    assert max(updates[-1]["view"]["scores"]) >= 100
    with player.socket(match_id, after=17) as socket:
        assert json.loads(socket.recv())["events"] == streamed[17:]


def test_bad_commands_are_refused_one_by_one_and_the_socket_lives(server):
    match_id, first, second = seated(server, ["R1 R2 G3", "G4 G6"])
    with first.socket(match_id) as socket, second.socket(match_id) as others:
        for raw, sent_id, code in [
            ("", None, "invalid"),
            ("nonsense", None, "invalid"),
            (b"\xff\x00", None, "invalid"),
            (" " * 70_000, None, "invalid"),
            ("[" * 20_000, None, "invalid"),
            ('{"type": "draw"}', None, "invalid"),
            ('{"type": "fly", "id": "a"}', "a", "invalid"),
            ('{"type": "play", "card": "G3", "id": "b"}', "b", "card_does_not_match"),
            ('{"type": "play", "card": "G4", "id": "c", "seat": 1}', "c", "card_not_held"),
        ]:
            socket.send(raw)
            answer = receive(socket, "ack", "refused")
            assert (answer["id"], answer["error"]["code"]) == (sent_id, code)
        others.send('{"type": "draw", "id": "d"}')
        assert receive(others, "ack", "refused")["error"]["code"] == "not_your_turn"
        for _ in range(2):
            socket.send('{"type": "play", "card": "R1", "id": "e"}')
            assert receive(socket, "ack", "refused") == {"type": "ack", "id": "e", "seq": 6}


def test_outsiders_bad_tokens_and_other_sites_cannot_connect(server):
    player = server.player()
    match_id = player.create({"open": True})
    for who, options in [
        (server.player(), {}),
        (player, {"additional_headers": {"Authorization": "Bearer wrong"}}),
        (player, {"additional_headers": {}}),
        (player, {"origin": "http://elsewhere.example"}),
        (player, {"after": "soon"}),
    ]:
        with pytest.raises(InvalidStatus, match="403"):
            who.socket(match_id, **options)


def test_a_waiting_socket_follows_the_seats_the_start_and_who_is_connected(server):
    host, friend = server.player(), server.player()
    match_id = host.create({"player": friend.name})
    with host.socket(match_id) as socket:
        assert receive(socket, "update")["status"] == "waiting"
        assert receive(socket, "presence")["seats"] == [0]
        with friend.socket(match_id):
            assert receive(socket, "presence")["seats"] == [0, 1]
        assert receive(socket, "presence")["seats"] == [0]
        friend.http.post(f"matches/{match_id}/join/")
        assert receive(socket, "update")["events"][0]["type"] == "match_started"
        friend.http.post(f"matches/{match_id}/chat/", json={"text": "hi"})
        assert receive(socket, "chat")["message"]["text"] == "hi"


def test_of_two_people_taking_the_last_seat_at_once_one_is_told_that_it_is_taken(server):
    host, *rivals = (server.player() for _ in range(3))
    for _ in range(5):
        route = f"matches/{host.create({'open': True}, public=True)}/join/"
        answers = at_once(*(lambda rival=rival, route=route: rival.http.post(route) for rival in rivals))
        won, lost = sorted(answers, key=lambda answer: answer.status_code)
        assert (won.status_code, lost.status_code) == (200, 409)
        assert lost.json()["error"] == {"code": "table_full", "message": "Every seat at this table is taken."}


def test_of_two_people_jumping_in_at_once_one_is_told_that_they_were_too_late(server):
    match_id, _, *jumpers = seated(server, ["G1 G2", "R5 G3 G4", "R5 G6 G7"], rules={"jump_in": True})
    jump = {"type": "play", "card": "R5", "seen": 4}
    answers = at_once(*(lambda jumper=jumper: jumper.send(match_id, jump) for jumper in jumpers))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert sorted(won.json()["view"]["hand_sizes"]) == [2, 2, 3]
    assert lost.json()["error"] == {"code": "stale", "message": "Too late: that turn has passed."}


def test_one_command_sent_many_times_at_once_runs_once(server):
    match_id, player, _ = seated(server, ["R1 R2 G3", "G4 G6"])
    answers = at_once(*[lambda: player.send(match_id, {"type": "play", "card": "R1", "id": "once"})] * 6)
    assert [(answer.status_code, answer.json()["seq"]) for answer in answers] == [(200, 6)] * 6


def test_a_socket_that_closes_before_its_answer_is_seen_to_leave(server):
    message_then_close = b"\x81\x81\0\0\0\0x" + b"\x88\x80\0\0\0\0"
    match_id, stays, goes = seated(server, ["R1 R2", "G1 G2"])
    with stays.socket(match_id) as socket:
        assert receive(socket, "presence")["seats"] == [0]
        with goes.socket(match_id) as leaving:
            assert receive(socket, "presence")["seats"] == [0, 1]
            leaving.socket.sendall(message_then_close)
            assert receive(socket, "presence")["seats"] == [0]


def test_a_crowd_that_knocks_at_once_gets_in_is_counted_and_sees_the_next_move(server):
    match_id, player, _ = seated(server, ["R1 R2", "G1 G2"], public=True)
    with ExitStack() as stack, player.socket(match_id, max_queue=None) as own:
        crowd = at_once(*[lambda: stack.enter_context(player.socket(match_id, additional_headers={}))] * 70)
        while receive(own, "presence")["spectators"] < len(crowd):
            pass
        own.send('{"type": "play", "card": "R1", "id": "a", "uno": true}')
        for socket in crowd:
            assert [receive(socket, "update")["view"]["top"] for _ in range(2)] == ["R5", "R1"]
