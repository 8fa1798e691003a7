"""A channel layer for one process, used from its one event loop.

Channels' own in-memory layer visits every group twice for each message, and here each match is a group.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import uuid4

from channels.layers import BaseChannelLayer

from games.matches.live.publisher import MOST_WAITING, Parcel

Message = dict[str, Any]


class InProcessChannelLayer(BaseChannelLayer):
    extensions = ["groups"]

    def __init__(self) -> None:
        super().__init__(capacity=MOST_WAITING)
        self._queues: dict[str, asyncio.Queue[Message]] = {}
        self._groups: dict[str, set[str]] = {}

    async def new_channel(self) -> str:
        name = f"local.{uuid4().hex}"
        self._queues[name] = asyncio.Queue(self.capacity)
        return name

    async def receive(self, channel: str) -> Message:
        return await self._queues[channel].get()

    async def send(self, channel: str, message: Message) -> None:
        # Delivery may be lossy: a reader that misses something catches up from the log.
        with suppress(asyncio.QueueFull):
            self._queues[channel].put_nowait(message)

    async def group_add(self, group: str, channel: str) -> None:
        self._groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        self._groups.get(group, set()).discard(channel)
        if not self._groups.get(group):
            self._groups.pop(group, None)

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self._groups.get(group, ()):
            await self.send(channel, message)

    async def group_send_all(self, parcels: Sequence[Parcel]) -> None:
        for group, message in parcels:
            await self.group_send(group, message)
