"""A match's sockets without a server. The test says when the feed is heard and the roll is called."""

import asyncio
import json

import msgspec

from accounts.tokens import issue_token
from games.api.sockets import handshake, roll_call
from games.api.sockets.audience import Audience
from games.api.sockets.switchboard import SOCKETS_A_CALL
from games.api.sockets.visit import Visit
from games.matches import log


class Tab:
    def __init__(self, match, user=None, session="", after=0, screen=""):
        scope = {
            "headers": [(b"authorization", f"Bearer {issue_token(user)}".encode())] if user else [],
            "cookies": {"sessionid": session},
            "url_route": {"kwargs": {"match_id": match.id}},
            "query_string": f"after={after}&screen={screen}".encode(),
        }
        self.visit = Visit(handshake.read(scope), self._receive)
        self.is_accepted, self.close_code, self.texts = False, None, []

    def news(self):
        """What has come since the last time."""
        texts, self.texts = self.texts, []
        return [json.loads(text) for text in texts]

    def kinds(self):
        return [message["type"] for message in self.news()]

    async def _receive(self, message):
        self.is_accepted |= message["type"] == "websocket.accept"
        self.close_code = message.get("code")
        self.texts += [message["text"]] if "text" in message else []


class Sockets:
    def __init__(self, match):
        self.match, self.wants_roll_call = match, False
        self.audience = Audience(match.id, lambda audience: setattr(self, "wants_roll_call", True))

    def knock(self, *who, **options):
        self.audience.add((tab := Tab(self.match, *who, **options)).visit)
        return tab

    def open(self, *who, **options):
        """A socket that is in, and whose first messages have been read."""
        tab = self.knock(*who, **options)
        self.call_roll()
        assert tab.kinds() == ["update", "table", "presence"]
        return tab

    def hear(self, kind, **details):
        run(self.audience.hear({"type": f"feed.{kind}", **details}))

    def hear_entries(self, after, upto=None):
        self.hear("entries", entries=msgspec.json.encode(log.read(self.match.id, after, upto)))

    def ask(self, most=SOCKETS_A_CALL):
        self.wants_roll_call = False
        return self.audience.ask(most)

    def settle(self, answer):
        run(self.audience.settle(answer))

    def call_roll(self):
        while self.wants_roll_call:
            self.settle(*roll_call.take([self.ask()]))

    def beat(self):
        self.audience.beat()
        self.call_roll()


def run(step):
    async def with_whatever_it_starts():
        await step
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(with_whatever_it_starts())
