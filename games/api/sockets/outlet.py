"""The sending side of any socket."""

from collections.abc import Awaitable, Callable
from typing import Any
from uuid import uuid4

from django.utils import translation

from games.api.errors import Error
from games.api.sockets import messages
from games.engine.tagged import Tagged
from games.matches.refusals import RefusedError, TableRefusal

ACCESS_ENDED = 4404
OVER_A_LIMIT = 4429

# ASGI's. Daphne's never waits, so messages leave in the order in which they were made.
Send = Callable[[dict[str, Any]], Awaitable[None]]


class Outlet:
    def __init__(self, send: Send, language: str) -> None:
        self._send, self.language = send, language
        self._channel = uuid4().hex
        self.is_closed = False

    async def accept(self) -> None:
        await self._send({"type": "websocket.accept"})

    async def send(self, message: Tagged) -> None:
        await self.send_text(messages.as_text(message))

    async def send_text(self, text: str) -> None:
        if not self.is_closed:
            await self._send({"type": "websocket.send", "text": text})

    async def refuse(self, code: TableRefusal, sent_id: str | None = None) -> None:
        with translation.override(self.language):
            error = Error(code, RefusedError(code).message)
        await self.send(messages.Refused(sent_id, error))

    async def turn_away(self, *, is_one_too_many: bool) -> None:
        if is_one_too_many:
            # A browser is told nothing about a refused handshake.
            await self.accept()
            await self.refuse(TableRefusal.TOO_MANY_SOCKETS)
        await self.close(OVER_A_LIMIT if is_one_too_many else ACCESS_ENDED)

    async def close(self, code: int) -> None:
        """Before ``accept``, this refuses the handshake."""
        self.is_closed = True
        await self._send({"type": "websocket.close", "code": code})
