import asyncio

from asgiref.sync import SyncToAsync
from asgiref.testing import ApplicationCommunicator

from wildcall.serving.handler import Handler


def test_a_request_goes_to_its_thread_once_beside_djangos_own_start_and_end(monkeypatch):
    visits, visit = [], SyncToAsync.thread_handler
    monkeypatch.setattr(SyncToAsync, "thread_handler", lambda *args: visits.append(1) or visit(*args))

    async def ask():
        scope = {"type": "http", "method": "GET", "path": "/api/v1/editions/", "headers": []}
        request = ApplicationCommunicator(Handler(), scope | {"server": ("testserver", 80)})
        await request.send_input({"type": "http.request"})
        answer = await request.receive_output(60)
        await request.wait(60)
        return answer

    answer = asyncio.run(ask())
    assert (answer["status"], b"Content-Security-Policy" in dict(answer["headers"])) == (200, True)
    assert len(visits) == 3
