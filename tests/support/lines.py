"""Personal sockets without a server. What is published reaches them, and rolls are called, at `news`."""

import asyncio
import json

from django.db import connection

from accounts.tokens import issue_token
from games.api.sockets import handshake
from games.api.sockets.personal import line, roll_call
from games.matches.live import feed


class Tab:
    def __init__(self, lines, user=None, session="", follow="", **headers):
        if user:
            headers["authorization"] = f"Bearer {issue_token(user)}"
        scope = {
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
            "cookies": {"sessionid": session},
            "query_string": f"follow={follow}".encode(),
        }
        self.line = line.Line(handshake.read_personal(scope), self._receive, lines.waiting.setdefault)
        self.is_accepted, self.close_code, self._messages, self._lines = False, None, [], lines

    def news(self, *kinds):
        """What has come since the last time, of these kinds or of any."""
        self._lines.catch_up()
        messages, self._messages = self._messages, []
        return [message for message in messages if not kinds or message["type"] in kinds]

    def kinds(self):
        return [message["type"] for message in self.news()]

    async def _receive(self, message):
        self.is_accepted |= message["type"] == "websocket.accept"
        self.close_code = message.get("code")
        self._messages += [json.loads(message["text"])] if "text" in message else []


class Lines:
    def __init__(self, monkeypatch):
        self.tabs, self.waiting, self.parcels = [], {}, []
        monkeypatch.setattr(feed.publisher, "send", self.parcels.append)
        monkeypatch.setattr(line, "SECONDS_BETWEEN_CHANGES", 0)

    def knock(self, *who, **options):
        self.commit()
        self.deliver()
        self.tabs.append(tab := Tab(self, *who, **options))
        tab.line.call()
        return tab

    def open(self, *who, **options):
        """A socket that is in, and whose first messages have been read."""
        tab = self.knock(*who, **options)
        assert "ready" in tab.kinds()
        return tab

    def commit(self):
        """A test's transaction never does."""
        while connection.run_on_commit:
            connection.run_on_commit.pop(0)[1]()

    def lose_everything(self):
        self.commit()
        self.parcels.clear()

    def deliver(self):
        parcels, self.parcels[:] = list(self.parcels), []
        _run(
            tab.line.hear(each.message)
            for each in parcels
            for tab in self.tabs
            if each.group in tab.line.groups
        )

    def ask(self):
        """Begin a roll call. What it returns ends it."""
        lines = list(self.waiting)
        self.waiting.clear()
        answers = roll_call.take([each.ask(1) for each in lines])
        return lambda: _run(each.settle(answer) for each, answer in zip(lines, answers, strict=True))

    def catch_up(self):
        self.commit()
        self.deliver()
        if self.waiting:
            self.ask()()
            self.catch_up()


def _run(steps):
    async def with_whatever_they_start():
        for step in steps:
            await step
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(with_whatever_they_start())
