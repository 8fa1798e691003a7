"""Playing one match on a site, over its socket."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

import msgspec

from games.engine.commands import AddEntropy, SeatCommand, TakeSeat
from games.own_bots.cases import Json
from games.own_bots.rounds import RoundSoFar
from games.own_bots.site import Socket, messages

Think = Callable[[Json, list[Json]], Awaitable[SeatCommand | None]]

_SECONDS_AFTER_A_REFUSAL = 1


class Sitting:
    """One connection. It begins with the whole log, so nothing has to outlive it."""

    def __init__(self, socket: Socket, think: Think, say: Callable[[str], None]) -> None:
        self._socket, self._think, self._say = socket, think, say
        self._round = RoundSoFar()
        self._news = asyncio.Event()
        self._is_ranked = False
        self._refusal: str | None = None
        self.update: Json = {}

    async def play(self) -> str | None:
        """How the match ended for the bot, or None if the connection did first."""
        # Two tasks, since the table moves on while the bot thinks.
        async with asyncio.TaskGroup() as tasks:
            answering = tasks.create_task(self._answer())
            ending = await self._listen()
            answering.cancel()
        return ending

    async def _listen(self) -> str | None:
        async for message in messages(self._socket):
            if message["type"] == "update" and (message["events"] or not self.update):
                self.update, self._refusal = message, None
                self._is_ranked |= any(event.get("ranked") for event in message["events"])
                self._round.add(message["events"])
                if ending := self._ending():
                    return ending
                self._news.set()
            elif message["type"] == "refused" and message["id"] == self._command_id():
                self._refusal = message["error"]["message"]
                self._news.set()
        return None

    def _ending(self) -> str | None:
        view = self.update["view"]
        if view["seat"] is None:
            return "its seat went to another."
        if view["phase"] == "finished":
            place = view["places"][view["seat"]]
            return "won." if place == 1 else f"place {place} of {len(view['places'])}."
        if self._is_ranked:
            return "left alone, since a program may not play ranked."
        return "aborted." if view["phase"] == "aborted" else None

    async def _answer(self) -> None:
        while await self._news.wait():
            if self._refusal:
                await self._wait_out_refusal()
            self._news.clear()
            asked = self.update
            command = await self._command_for(asked["view"])
            if command and asked is self.update:
                envelope = {"id": self._command_id(), "seen": asked["seq"]}
                # Listening notices a socket that has closed.
                with suppress(ConnectionError):
                    await self._socket.send_json(msgspec.to_builtins(command) | envelope)

    async def _wait_out_refusal(self) -> None:
        """Mostly another seat was quicker, and the update that says so is on its way."""
        self._news.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), _SECONDS_AFTER_A_REFUSAL)
        if self._refusal:
            self._say(f"trying again after a refusal: {self._refusal}")

    async def _command_for(self, view: Json) -> SeatCommand | None:
        if "take_seat" in view["table_commands"]:
            return TakeSeat()
        if "add_entropy" in view["table_commands"]:
            return AddEntropy(secrets.token_hex(16))
        return await self._think(view, list(self._round.events)) if view["legal"] else None

    def _command_id(self) -> str:
        """One for each position, so that a command which is sent again is not made twice."""
        return f"bot-{self.update.get('seq')}"
