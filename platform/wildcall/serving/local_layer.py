"""A channel layer for one process, to which any thread may send.

Channels' own in-memory layer is not thread-safe, and visits every channel for each message.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from threading import Lock
from typing import Any, NamedTuple
from uuid import uuid4

from channels.layers import BaseChannelLayer

from games.matches.courier import Parcel

Message = dict[str, Any]


class _Channel(NamedTuple):
    loop: asyncio.AbstractEventLoop
    queue: asyncio.Queue[Message]

    def deliver(self, message: Message) -> None:
        # Delivery may be lossy: a reader that misses something catches up from the log.
        with suppress(asyncio.QueueFull):
            self.queue.put_nowait(message)


class InProcessChannelLayer(BaseChannelLayer):
    extensions = ["groups"]

    def __init__(self, **config: Any) -> None:
        super().__init__(**config)
        self._channels: dict[str, _Channel] = {}
        self._groups: dict[str, set[str]] = {}
        self._lock = Lock()

    async def new_channel(self) -> str:
        name = f"local.{uuid4().hex}"
        self._channels[name] = _Channel(asyncio.get_running_loop(), asyncio.Queue(self.capacity))
        return name

    async def receive(self, channel: str) -> Message:
        return await self._channels[channel].queue.get()

    async def send(self, channel: str, message: Message) -> None:
        if (receiver := self._channels.get(channel)) is None:
            return
        if receiver.loop is asyncio.get_running_loop():
            receiver.deliver(message)
        elif not receiver.loop.is_closed():
            receiver.loop.call_soon_threadsafe(receiver.deliver, message)

    async def group_add(self, group: str, channel: str) -> None:
        with self._lock:
            self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        with self._lock:
            self._groups.get(group, set()).discard(channel)
            if not self._groups.get(group):
                self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        with self._lock:
            members = list(self._groups.get(group, ()))
        for channel in members:
            await self.send(channel, message)

    async def group_send_all(self, parcels: Sequence[Parcel]) -> None:
        for group, message in parcels:
            await self.group_send(group, message)

    async def drop_channel(self, channel: str) -> None:
        del self._channels[channel]
