"""Channels' WebSocket consumer, at less cost for each message.

Its own loop makes a task for every message, and then waits on one shared thread to close old database
connections. Here each source of messages has one task for good, and ``in_thread`` closes connections.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, cast

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer

from games.matches.courier import Layer

Source = Callable[[], Awaitable[Any]]


class LeanConsumer(AsyncWebsocketConsumer):
    """Messages are handled one at a time. Once it has closed the socket, only the disconnection is."""

    groups: list[str]

    def __init__(self) -> None:
        super().__init__()
        self._busy = asyncio.Lock()
        self._is_closed = False

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self.scope, self.base_send, self.channel_layer = scope, send, layer
        self.channel_name = await layer.new_channel()
        try:
            async with asyncio.TaskGroup() as self._listeners:
                self.listen_to(partial(layer.receive, self.channel_name))
                await self._handle_all(receive)
        except* StopConsumer:
            pass
        finally:
            # Also after a fault, when there is no disconnection.
            await asyncio.gather(
                cast(Layer, layer).drop_channel(self.channel_name),
                *(layer.group_discard(group, self.channel_name) for group in self.groups),
            )

    def listen_to(self, source: Source) -> None:
        self._listeners.create_task(self._handle_all(source))

    async def join(self, group: str) -> None:
        self.groups.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self._is_closed = True
        await super().close(code, reason)

    async def websocket_disconnect(self, message: Any) -> None:
        self._is_closed = True
        await self.disconnect(message["code"])
        raise StopConsumer

    async def _handle_all(self, source: Source) -> None:
        while True:
            await self._handle(await source())

    async def _handle(self, message: Any) -> None:
        async with self._busy:
            if not self._is_closed or message["type"] == "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)
