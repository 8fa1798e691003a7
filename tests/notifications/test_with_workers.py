import json
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import httpx
import pytest

from tests.support.receivers import MailServer, PushService
from tests.support.server import Server, receive, wait_for
from wildcall.queues import QUEUES


class _EndlessAnswer(BaseRequestHandler):
    def handle(self):
        """A byte now and then, so that the caller neither finishes nor times out."""
        self.server.callers.append(self.client_address)
        with suppress(OSError):
            while True:
                self.request.sendall(b"H")
                time.sleep(0.2)


@pytest.fixture
def hung():
    with ThreadingTCPServer(("127.0.0.1", 0), _EndlessAnswer) as service:
        service.callers = []
        Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        yield service
        service.shutdown()


@pytest.mark.end_to_end
def test_real_workers_tell_a_hidden_tab_while_a_hung_push_service_delays_no_move(tmp_path, hung):
    with (
        MailServer() as smtp,
        PushService() as pushes,
        Server(
            tmp_path,
            is_seeded=True,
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

        # Enough of them to hold every thread of any worker.
        for number in range(max(queue.threads for queue in QUEUES.values())):
            stuck = {"player_id": cy.id, "endpoint": f"http://127.0.0.1:{hung.server_address[1]}/{number}"}
            server.backstage("create", model="notifications.Subscription", values=browser | stuck)
        ana.create({"player": cy.name})
        wait_for(lambda: len(hung.callers) == QUEUES["outbound"].threads, "every sender to hang")
        practice = ana.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
        wait_for(lambda: ana.match(practice)["view"]["round"], "a worker to deal")
        assert ana.play_out(practice)[-1]["status"] == "finished"
        assert "A push could not be sent" not in server.output()
        assert " ERROR " not in server.output()
