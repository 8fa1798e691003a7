"""The socket at ``/ws/matches/ID/``: updates out, commands in."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Any, ParamSpec, TypeVar

from channels.consumer import get_handler_name
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncWebsocketConsumer

from games.api import codec, inputs
from games.api.errors import Error, server_error
from games.api.sockets import handshake, limits, messages
from games.api.sockets.stream import Stream
from games.engine.commands import TurnMove
from games.engine.tagged import Tagged
from games.matches import feed, presence, writer
from games.matches.lobby import upkeep
from games.matches.refusals import RefusedError, TableRefusal

P = ParamSpec("P")
T = TypeVar("T")
logger = logging.getLogger(__name__)

ACCESS_ENDED = 4404
OVER_A_LIMIT = 4429


async def _in_thread(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    # By default, every consumer's queries would queue up on one thread.
    return await DatabaseSyncToAsync(function, thread_sensitive=False)(*args, **kwargs)


class MatchConsumer(AsyncWebsocketConsumer):
    stream: Stream

    def __init__(self) -> None:
        super().__init__()
        self._busy = asyncio.Lock()
        self._latest_move = 0
        self._is_looking = True
        self._is_closed = False
        self._heart: asyncio.Task[None] | None = None

    async def dispatch(self, message: Any) -> None:
        # Channels' own dispatch waits on that one thread too. The lock lets the heartbeat take turns.
        async with self._busy:
            if not self._is_closed or message["type"] == "websocket.disconnect":
                await getattr(self, get_handler_name(message))(message)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self._is_closed = True
        await super().close(code, reason)

    async def connect(self) -> None:
        try:
            viewer = await _in_thread(handshake.viewer_for, self.scope)
            self.stream = Stream(viewer, handshake.wanted_after(self.scope))
        except RefusedError:
            await self.close()
            return
        visitor = handshake.visitor_of(self.scope, viewer)
        self._allowance = limits.Allowance(visitor)
        if not await _in_thread(limits.admits, visitor):
            # Accepted first, because a browser is told nothing about a refused handshake.
            await self.accept()
            await self._refuse(TableRefusal.TOO_MANY_SOCKETS, hang_up=True)
            return
        # Subscribed before the log is read, so that nothing falls between the two.
        self.groups = [feed.group_of(viewer.match.id)]
        await self.channel_layer.group_add(self.groups[0], self.channel_name)
        await self.accept()
        self._heart = asyncio.create_task(self._beat())
        await _in_thread(presence.renew, viewer, self.channel_name, looking=True, visitor=visitor)
        await self._catch_up()
        await self._announce_presence()

    async def disconnect(self, code: int) -> None:
        if self._heart is None:
            return
        self._heart.cancel()
        await _in_thread(self._leave)
        await self._announce_presence()

    async def __call__(self, *args: Any, **kwargs: Any) -> None:
        try:
            await super().__call__(*args, **kwargs)
        finally:
            # After a fault there is no `disconnect`, and the heartbeat would keep a ghost connected.
            if self._heart:
                self._heart.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        raw = text_data or bytes_data or ""
        if not self._allowance.spend():
            await self._refuse(TableRefusal.THROTTLED, inputs.id_in(raw), hang_up=self._allowance.is_flooded)
            return
        if not self.stream.head.seq:
            await self._catch_up()
        await self._send(await _in_thread(self._answer, raw))

    async def feed_entries(self, message: dict[str, Any]) -> None:
        update = self.stream.follow(feed.entries_in(message))
        await (self._catch_up() if update is None else self._send(update))

    async def feed_table(self, message: dict[str, Any]) -> None:
        await self._catch_up(table_changed=True)

    async def feed_presence(self, message: dict[str, Any]) -> None:
        await self._send(await _in_thread(self.stream.presence))

    async def feed_chat(self, message: dict[str, Any]) -> None:
        await self._send(await _in_thread(self.stream.chat, message["id"]))

    async def heartbeat(self, message: dict[str, Any]) -> None:
        await _in_thread(self._renew, self._is_looking)
        await self._catch_up()
        await self._send([messages.Heartbeat(self.stream.head.seq)])

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(presence.RENEW_SECONDS)
            try:
                await self.dispatch({"type": "heartbeat"})
            except Exception:
                logger.exception("A heartbeat failed.")

    async def _catch_up(self, *, table_changed: bool = False) -> None:
        try:
            viewer = await _in_thread(handshake.viewer_for, self.scope)
        except RefusedError:
            viewer = None
        if viewer is None or viewer.user != self.stream.viewer.user:
            await self.close(ACCESS_ENDED)
        else:
            await self._send(await _in_thread(self.stream.catch_up, viewer, table_changed=table_changed))

    async def _refuse(self, code: TableRefusal, sent_id: str | None = None, *, hang_up: bool) -> None:
        await self._send([messages.Refused(sent_id, Error(code, RefusedError(code).message))])
        if hang_up:
            await self.close(OVER_A_LIMIT)

    def _answer(self, raw: str | bytes) -> list[Tagged]:
        try:
            data = codec.decode(raw)
            if isinstance(data, dict) and data.get("type") == "attention":
                self._renew(inputs.read(data, inputs.Attention).looking)
                return []
            sent = inputs.read_command(data)
            seq = writer.submit(self.stream.viewer, *sent).seq
        except RefusedError as refusal:
            return [messages.Refused(inputs.id_in(raw), Error(refusal.code, refusal.message))]
        except Exception:
            return [messages.Refused(inputs.id_in(raw), server_error())]
        # A new move is free: the game itself limits those, and two quick programs should not be slowed.
        if isinstance(sent.command, TurnMove) and seq > self._latest_move:
            self._latest_move = seq
            self._allowance.refund()
        return [messages.Ack(sent.id, seq)]

    def _renew(self, looking: bool) -> None:
        if self._is_looking or looking:
            presence.note_seen(self.stream.viewer, self.stream.head.seq)
        self._is_looking = looking
        presence.renew(self.stream.viewer, self.channel_name, looking=looking)

    def _leave(self) -> None:
        viewer = self.stream.viewer
        if self._is_looking:
            presence.note_seen(viewer, self.stream.head.seq)
        presence.drop(self.channel_name)
        if viewer.user and not self.stream.head.seq:
            upkeep.host_went_away(viewer.match.id, viewer.user)

    async def _announce_presence(self) -> None:
        await self.channel_layer.group_send(self.groups[0], {"type": "feed.presence"})

    async def _send(self, outgoing: Iterable[Tagged]) -> None:
        for message in outgoing:
            await self.send(codec.encode(message).decode())
