import json
import socket

import httpx

from tests.support.receivers import MailServer, PushService
from tests.support.server import Server, receive, wait_for


def test_real_workers_tell_a_hidden_tab_while_a_hung_push_service_delays_no_move(tmp_path):
    with (
        MailServer() as smtp,
        PushService() as pushes,
        socket.create_server(("127.0.0.1", 0)) as hung,
        Server(
            tmp_path,
            WILDCALL_PAUSE_SCALE="0.002",
            EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}",
            WILDCALL_PUSH_SERVICES="http://127.0.0.1:*",
        ) as server,
    ):
        ana, ben, cy = (server.player() for _ in range(3))
        address = {"user_id": ben.id, "email": "ben@example.org", "verified": True}
        server.backstage("create", model="account.EmailAddress", values=address)
        browser = pushes.new_browser("ben")
        server.backstage("create", model="notifications.Subscription", values=browser | {"player_id": ben.id})
        match_id = server.backstage("daily", usernames=[ana.name, ben.name], hands=["R1 R2 R3", "R6 R7"])

        with ben.socket(match_id) as tab:
            for message in ({"type": "attention", "looking": False}, {}):
                tab.send(json.dumps(message))
            receive(tab, "refused")
            ana.send(match_id, {"type": "play", "card": "R1"}).raise_for_status()
            turn = f"Your turn against {ana.name}"
            wait_for(lambda: turn in [content["title"] for *_, content in pushes.received], "the push")
            [message] = wait_for(
                lambda: [mail for _, mail in smtp.received if turn in mail["Subject"]], "the mail"
            )
        assert f"{server.url}/m/{match_id}/" in message.get_content()
        assert httpx.post(message["List-Unsubscribe"].strip("<> ")).is_success

        # More of them than any worker has threads. Each would hold one for ten seconds.
        for number in range(10):
            stuck = {"player_id": cy.id, "endpoint": f"http://127.0.0.1:{hung.getsockname()[1]}/{number}"}
            server.backstage("create", model="notifications.Subscription", values=browser | stuck)
        ana.create({"player": cy.name})
        hung.settimeout(60)
        with hung.accept()[0]:
            last = ana.play_out(ana.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3}))[-1]
        assert last["status"] == "finished"
        assert server.output().count("A push could not be sent") < 10
        assert " ERROR " not in server.output()
