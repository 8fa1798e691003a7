"""The socket at ``/ws/matches/ID/``: updates out, commands in."""

import logging
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from games.api import codec, inputs
from games.api.errors import Error, server_error
from games.api.sockets import handshake, limits, messages, roll_call
from games.api.sockets.lean import LeanConsumer
from games.api.sockets.threads import Batches, in_thread
from games.api.sockets.visit import Visit
from games.engine.commands import TurnMove
from games.engine.tagged import Tagged
from games.matches import feed, writer
from games.matches.refusals import RefusedError, TableRefusal

logger = logging.getLogger(__name__)

ACCESS_ENDED = 4404
OVER_A_LIMIT = 4429

_moves = Batches(writer.submit_together)
_roll_calls = Batches(roll_call.take_slowly)
_timetable = roll_call.Timetable()


class MatchConsumer(LeanConsumer):
    def __init__(self) -> None:
        super().__init__()
        self._is_admitted = False
        self._latest_ack = 0
        self._repeats_itself = False

    async def connect(self) -> None:
        # Subscribed before the match is read, so that nothing falls between the two.
        await self.join(feed.group_of(handshake.match_id_in(self.scope)))
        try:
            self._visit = visit = await in_thread(Visit, self.scope, self.channel_name)
        except RefusedError:
            await self.close()
            return
        self._allowance = limits.Allowance(visit.visitor)
        self._is_admitted = await in_thread(limits.admits, visit.visitor)
        # Even if it is not admitted, because a browser is told nothing about a refused handshake.
        await self.accept()
        if not self._is_admitted:
            await self._refuse(TableRefusal.TOO_MANY_SOCKETS, hang_up=True)
            return
        self.listen_to(self._next_heartbeat)
        await self._send_news(visit.check_in)
        feed.publish(visit.match_id, "presence")

    async def disconnect(self, code: int) -> None:
        if self._is_admitted:
            await in_thread(self._visit.leave)
            feed.publish(self._visit.match_id, "presence")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        raw = text_data or bytes_data or ""
        if not self._allowance.spend():
            await self._refuse(TableRefusal.THROTTLED, inputs.id_in(raw), hang_up=self._allowance.is_flooded)
            return
        if not self._visit.stream.head.seq:
            await self._send_news(self._visit.catch_up)
        try:
            answer = await self._answer(codec.decode(raw))
        except RefusedError as refusal:
            answer = [messages.Refused(inputs.id_in(raw), Error(refusal.code, refusal.message))]
        except Exception:
            answer = [messages.Refused(inputs.id_in(raw), server_error())]
        await self._send(answer)

    async def feed_entries(self, message: dict[str, Any]) -> None:
        update = self._visit.stream.follow(feed.entries_in(message))
        await (self._send_news(self._visit.catch_up) if update is None else self._send(update))

    async def feed_table(self, message: dict[str, Any]) -> None:
        await self._send_news(partial(self._visit.catch_up, table_changed=True))

    async def feed_presence(self, message: dict[str, Any]) -> None:
        await self._send_news(self._visit.stream.presence)

    async def feed_chat(self, message: dict[str, Any]) -> None:
        await self._send_news(partial(self._visit.stream.chat, message["id"]))

    async def feed_chat_deleted(self, message: dict[str, Any]) -> None:
        if self._visit.stream.viewer.is_member:
            await self._send([messages.ChatDeleted(message["id"])])

    async def heartbeat(self, message: dict[str, Any]) -> None:
        try:
            if not self._visit.is_up_to_date(message["found"]):
                await self._send_news(self._visit.mend)
        except Exception:
            logger.exception("A heartbeat failed.")
        else:
            await self._send([messages.Heartbeat(self._visit.stream.head.seq)])

    async def _next_heartbeat(self) -> dict[str, Any]:
        await _timetable.wait_for_turn_of(self._visit.match_id)
        return {"type": "heartbeat", "found": await _roll_calls.run(self._visit.caller)}

    async def _answer(self, data: object) -> list[Tagged]:
        if isinstance(data, dict) and data.get("type") == "attention":
            await in_thread(self._visit.attend, inputs.read(data, inputs.Attention).looking)
            return []
        submission = inputs.read_command(self._visit.stream.viewer, data)
        # A repeat can make its batch start over, so whoever has sent one goes alone.
        head = None if self._repeats_itself else await _moves.run(submission)
        seq = (head or await in_thread(writer.submit, submission)).seq
        is_new = seq > self._latest_ack
        self._repeats_itself |= not is_new
        self._latest_ack = max(seq, self._latest_ack)
        # A new move is free: the game itself limits those, and two quick programs should not be slowed.
        if is_new and isinstance(submission.command, TurnMove):
            self._allowance.refund()
        return [messages.Ack(submission.command_id, seq)]

    async def _refuse(self, code: TableRefusal, sent_id: str | None = None, *, hang_up: bool) -> None:
        await self._send([messages.Refused(sent_id, Error(code, RefusedError(code).message))])
        if hang_up:
            await self.close(OVER_A_LIMIT)

    async def _send_news(self, look_up: Callable[[], list[Tagged]]) -> None:
        try:
            news = await in_thread(look_up)
        except RefusedError:
            await self.close(ACCESS_ENDED)
        else:
            await self._send(news)

    async def _send(self, outgoing: Iterable[Tagged]) -> None:
        for message in outgoing:
            await self.send(codec.encode(message).decode())
