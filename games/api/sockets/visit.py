"""One socket's stay at a match: who it is, what it has been told, and the way to tell it more."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

from games.api.errors import Error
from games.api.sockets import messages
from games.api.sockets.handshake import Handshake
from games.api.sockets.roll_call import Caller
from games.api.sockets.stream import Told
from games.engine.tagged import Tagged
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal

ACCESS_ENDED = 4404
OVER_A_LIMIT = 4429

# ASGI's. Daphne's never waits, so messages leave in the order in which they were made.
Send = Callable[[dict[str, Any]], Awaitable[None]]


class Visit:
    def __init__(self, handshake: Handshake, send: Send) -> None:
        self.handshake, self._send = handshake, send
        self._channel = uuid4().hex
        # None until it has been let in.
        self.viewer: Viewer | None = None
        # Unset while the viewer awaits a roll call. Until then it is told nothing, and its commands wait.
        self.is_vouched_for = asyncio.Event()
        self.is_closed = False
        self.told = Told(handshake.after)
        self._is_looking = True
        self._seen = 0

    @property
    def caller(self) -> Caller:
        self._note_seen()
        return Caller(self._channel, self.handshake, self.viewer, self._is_looking, self._seen)

    def attend(self, looking: bool) -> None:
        # What was on the screen counts as seen, whether its tab is coming or going.
        self._is_looking |= looking
        self._note_seen()
        self._is_looking = looking

    async def accept(self) -> None:
        await self._send({"type": "websocket.accept"})

    async def send(self, message: Tagged) -> None:
        await self.send_text(messages.as_text(message))

    async def send_text(self, text: str) -> None:
        if not self.is_closed:
            await self._send({"type": "websocket.send", "text": text})

    async def refuse(self, code: TableRefusal, sent_id: str | None = None) -> None:
        await self.send(messages.Refused(sent_id, Error(code, RefusedError(code).message)))

    async def close(self, code: int) -> None:
        """Before ``accept``, this refuses the handshake."""
        self.is_closed = True
        self.is_vouched_for.set()
        await self._send({"type": "websocket.close", "code": code})

    def _note_seen(self) -> None:
        # Until its first update, it has only the client's word for the seq.
        if self._is_looking and self.told.outside_log:
            self._seen = self.told.seq
