"""The socket at ``/ws/matches/ID/``. This takes in its commands, and its ``Audience`` sends it the rest.

It is plain ASGI. Channels' consumer would give each socket a channel, and each message a task and a thread.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from games.api import inputs
from games.api.sockets import handshake, limits, messages
from games.api.sockets.audience import Audience
from games.api.sockets.audiences import Audiences
from games.api.sockets.intake import Receive, take_in
from games.api.sockets.outlet import Send
from games.api.sockets.threads import Batches, in_thread
from games.api.sockets.visit import Visit
from games.engine.commands import TurnMove
from games.matches.log import writer
from games.matches.refusals import RefusedError

_moves = Batches(writer.submit_together)
# For those that a batch leaves to be judged by the log.
_lone_moves = ThreadPoolExecutor(2, thread_name_prefix="submit")
no_moves = _moves.is_idle
_audiences = Audiences(no_moves)


async def match_socket(scope: handshake.Scope, receive: Receive, send: Send) -> None:
    await receive()
    try:
        visit = Visit(handshake.read(scope), send)
    except RefusedError:
        await send({"type": "websocket.close"})
        return
    audience, commands = _audiences.enter(visit), None
    try:
        # Also while the handshake waits, so that it leaves the queue if its client gives up.
        while (message := await receive())["type"] == "websocket.receive":
            commands = commands or _Commands(visit, audience)
            await commands.take(message)
    finally:
        audience.remove(visit)


class _Commands:
    """Those of one socket that has been let in, one at a time."""

    def __init__(self, visit: Visit, audience: Audience) -> None:
        self._visit, self._audience = visit, audience
        self._allowance = limits.Allowance(visit.handshake.visitor(visit.viewer and visit.viewer.user))
        self._latest_ack = 0
        self._repeats_itself = False

    async def take(self, message: Mapping[str, Any]) -> None:
        await take_in(message, self._visit, self._allowance, self._carry_out)
        if self._visit.is_closed:
            self._audience.remove(self._visit)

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
