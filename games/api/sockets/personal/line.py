"""One personal socket: whom it belongs to, what it hears, and what it has been told."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Any

from games.api.sockets.handshake import PersonalHandshake
from games.api.sockets.messages import as_text
from games.api.sockets.outlet import Outlet, Send
from games.api.sockets.personal import messages
from games.api.sockets.personal.places import Places
from games.api.sockets.personal.roll_call import Answer, Findings, Question
from games.matches.live import feed
from games.matches.refusals import TableRefusal
from games.online import sending
from games.online.attendance import Socket
from games.online.messages import Message

# The topic that changes with anything that the person is told, or that their socket is asked to look at.
_ME = "me"
# Whoever follows a topic fetches it after each change.
SECONDS_BETWEEN_CHANGES = 1.0


class Line(Outlet):
    """It takes two roll calls to get in: one to learn what it must listen to, and one to look."""

    def __init__(
        self, handshake: PersonalHandshake, send: Send, wants_roll_call: Callable[["Line"], None]
    ) -> None:
        super().__init__(send, handshake.language)
        self.handshake, self._wants_roll_call = handshake, wants_roll_call
        # Set while it is counted as open.
        self.socket: Socket | None = None
        self._is_accepted = self._is_in_doubt = self._is_owed_a_heartbeat = False
        # Set while it may be told nothing, and cleared by a roll call that began after the doubt.
        self._held: list[str] | None = []
        self._places = Places()
        self._pool = ""
        self._asked: Question | None = None
        self._told: dict[str, str] = {}
        # What was sent during the roll call under way, whose findings may be older.
        self._overtaken: dict[str, str] = {}
        self._changed: set[str] = set()
        self._telling_of_changes: asyncio.Task[None] | None = None

    @property
    def groups(self) -> set[str]:
        if self.is_closed or not self.socket:
            return set()
        own = [sending.group_of_player(self.socket.player_id)] if self.socket.player_id else []
        topics = map(sending.group_of_topic, self.handshake.topics - {_ME})
        return {*own, *topics, *map(feed.group_of, self._places.match_ids)}

    @property
    def is_deserted(self) -> bool:
        return self.is_closed and not self.socket

    def call(self) -> None:
        self._wants_roll_call(self)

    def hang_up(self) -> None:
        self.is_closed = True
        self.call()

    def keep_ticket(self, pool: str) -> None:
        self._pool = pool
        self.call()

    def beat(self) -> None:
        self._is_owed_a_heartbeat = True
        self.call()

    async def hear(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "feed.entries":
                news = self._places.follow(message["match"], feed.Turn(*message["turn"]))
                if news is None:
                    self.call()
                await self._tell(map(as_text, news or ()))
            case "feed.table" | "online.refresh":
                if message["type"] == "online.refresh" and message["match"]:
                    self._places.expect(message["match"])
                self._note_change(_ME)
                self.call()
            case "online.message":
                self._overtaken[message["key"]] = self._told[message["key"]] = message["text"]
                await self._tell([message["text"]])
            case "online.changed":
                self._note_change(message["topic"])
            case "online.doubt":
                self._is_in_doubt, self._held = True, self._held or []
                self.call()

    def ask(self, most: int) -> Question:
        seats = self._places
        self._asked = Question(
            self._channel,
            self.handshake,
            self.socket,
            self.is_closed,
            self._is_owed_a_heartbeat,
            seats.match_ids,
            seats.invited_to,
            self._pool,
        )
        self._is_in_doubt = self._is_owed_a_heartbeat = False
        self._overtaken, self._pool = {}, ""
        return self._asked

    def ask_again(self) -> None:
        if self._asked:
            self._pool = self._pool or self._asked.pool
            self._is_owed_a_heartbeat |= self._asked.is_heartbeat
        self.call()

    async def settle(self, answer: Answer) -> None:
        assert self._asked
        if self._asked.has_left:
            self.socket = None
        elif not isinstance(answer, Findings):
            if not self.is_closed:
                await self.turn_away(is_one_too_many=answer == TableRefusal.TOO_MANY_SOCKETS)
            self.call()
        elif not self.socket:
            self.socket = answer.socket
            for place in answer.places:
                self._places.expect(place.match_id)
            self.call()
        elif not self.is_closed:
            await self._take_stock(self._asked, answer)

    async def _take_stock(self, asked: Question, found: Findings) -> None:
        self.language = found.language
        is_arriving, self._is_accepted = not self._is_accepted, True
        if is_arriving:
            await self.accept()
        if not self._is_in_doubt:
            held, self._held = self._held or [], None
            await self._tell(held)
        news = self._places.refresh(asked.match_ids, found.places, found.invitations)
        await self._tell([*map(as_text, news), *self._untold(found.waiting)], is_a_change=not is_arriving)
        closing = [
            found.ticket,
            messages.Ready() if is_arriving else None,
            messages.Heartbeat() if asked.is_heartbeat else None,
        ]
        await self._tell([as_text(message) for message in closing if message], is_a_change=False)
        # It was not listening to a match that it has only just learned of.
        if not self._places.match_ids <= asked.match_ids:
            self.call()

    def _untold(self, waiting: list[Message]) -> list[str]:
        told, self._told = self._told, {each.key: as_text(each) for each in waiting} | self._overtaken
        return [text for key, text in self._told.items() if told.get(key) != text]

    async def _tell(self, texts: Iterable[str], *, is_a_change: bool = True) -> None:
        for text in texts:
            if self._held is None:
                await self.send_text(text)
            else:
                self._held.append(text)
            if is_a_change:
                self._note_change(_ME)

    def _note_change(self, topic: str) -> None:
        if topic in self.handshake.topics and self._is_accepted:
            self._changed.add(topic)
            self._telling_of_changes = self._telling_of_changes or asyncio.create_task(
                self._tell_of_changes()
            )

    async def _tell_of_changes(self) -> None:
        try:
            while self._changed:
                topics, self._changed = self._changed, set()
                await self._tell([as_text(messages.Changed(topic)) for topic in topics], is_a_change=False)
                await asyncio.sleep(SECONDS_BETWEEN_CHANGES)
        finally:
            self._telling_of_changes = None
