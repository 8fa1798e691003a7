"""The socket at ``/ws/matches/ID/``. This takes in its commands, and its ``Audience`` sends it the rest.

It is plain ASGI. Channels' consumer would give each socket a channel, and each message a task and a thread.
"""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from games.api import codec, inputs
from games.api.errors import Error, server_error
from games.api.sockets import handshake, limits, messages
from games.api.sockets.audience import Audience
from games.api.sockets.switchboard import Switchboard
from games.api.sockets.threads import Batches, in_thread
from games.api.sockets.visit import OVER_A_LIMIT, Send, Visit
from games.engine.commands import TurnMove
from games.matches.log import writer
from games.matches.refusals import RefusedError, TableRefusal

_moves = Batches(writer.submit_together)
# For those that a batch leaves to be judged by the log.
_lone_moves = ThreadPoolExecutor(2, thread_name_prefix="submit")
_switchboard = Switchboard(no_moves=_moves.is_idle)


async def match_socket(scope: handshake.Scope, receive: Callable[[], Awaitable[Any]], send: Send) -> None:
    await receive()
    try:
        visit = Visit(handshake.read(scope), send)
    except RefusedError:
        await send({"type": "websocket.close"})
        return
    audience, commands = _switchboard.enter(visit), None
    try:
        # Also while the handshake waits, so that it leaves the queue if its client gives up.
        while (message := await receive())["type"] == "websocket.receive":
            commands = commands or _Commands(visit, audience)
            await commands.take(message.get("text") or message.get("bytes") or "")
    finally:
        audience.remove(visit)


class _Commands:
    """Those of one socket that has been let in, one at a time."""

    def __init__(self, visit: Visit, audience: Audience) -> None:
        self._visit, self._audience = visit, audience
        self._allowance = limits.Allowance(visit.handshake.visitor(visit.viewer and visit.viewer.user))
        self._latest_ack = 0
        self._repeats_itself = False

    async def take(self, raw: str | bytes) -> None:
        visit = self._visit
        if visit.is_closed:
            return
        if not self._allowance.spend():
            await visit.refuse(TableRefusal.THROTTLED, inputs.id_in(raw))
            if self._allowance.is_flooded:
                await visit.close(OVER_A_LIMIT)
                self._audience.remove(visit)
            return
        try:
            await self._carry_out(codec.decode(raw))
        except RefusedError as refusal:
            await visit.send(messages.Refused(inputs.id_in(raw), Error(refusal.code, refusal.message)))
        except Exception:
            await visit.send(messages.Refused(inputs.id_in(raw), server_error()))

    async def _carry_out(self, data: object) -> None:
        visit = self._visit
        if isinstance(data, dict) and data.get("type") == "attention":
            visit.attend(inputs.read(data, inputs.Attention).looking)
            self._audience.call(visit)
            return
        # The client may have heard of the start before this process has.
        if visit.viewer and not visit.viewer.match.seq:
            self._audience.doubt(visit)
        await visit.is_vouched_for.wait()
        if visit.viewer and not visit.is_closed:
            await self._submit(inputs.read_command(visit.viewer, data))

    async def _submit(self, submission: writer.Submission) -> None:
        # A repeat can make its batch start over, so whoever has sent one goes alone.
        head = None if self._repeats_itself else await _moves.run(submission)
        seq = (head or await in_thread(_lone_moves, writer.submit, submission)).seq
        is_new = seq > self._latest_ack
        self._repeats_itself |= not is_new
        self._latest_ack = max(seq, self._latest_ack)
        # A new move is free: the game itself limits those, and two quick programs should not be slowed.
        if is_new and isinstance(submission.command, TurnMove):
            self._allowance.refund()
        await self._visit.send(messages.Ack(submission.command_id, seq))
