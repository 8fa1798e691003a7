"""``wildcall bot``: listening on the personal socket, accepting invitations, and sitting at every match."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus

from games.engine.commands import SeatCommand, parse_command
from games.own_bots.asking import Fault, OwnBot
from games.own_bots.cases import Json, must_move
from games.own_bots.site import RefusedError, Site, UnreachableError, messages, pauses
from games.own_bots.sitting import Sitting


@dataclass
class Player:
    site: Site
    bot: OwnBot
    move_seconds: float
    thinkers: ThreadPoolExecutor
    say: Callable[[str], None]
    on_fault: Callable[[str, Fault], None]
    _tasks: asyncio.TaskGroup = field(default_factory=asyncio.TaskGroup)
    _playing: set[str] = field(default_factory=set)
    _is_connected: bool | None = None

    async def play_for_ever(self) -> None:
        """Raises ``UnreachableError`` only at the start, and ``RefusedError`` once the token is no good."""
        me = await self.site.request("GET", "me/")
        if "is_bot" not in me:
            raise UnreachableError("It does not answer as Wildcall does.")
        if not me["is_bot"]:
            self.say(f"{me['username']} is not a bot account. Please make it one, under API tokens.")
        try:
            async with self._tasks:
                await self._stay_connected(me["username"])
        except* RefusedError as refusals:
            raise refusals.exceptions[0] from None

    async def _stay_connected(self, username: str) -> None:
        waits = pauses()
        while True:
            with suppress(UnreachableError):
                async with self.site.socket("me/") as socket:
                    async for message in messages(socket):
                        if message["type"] == "ready":
                            self._is_connected, waits = True, pauses()
                            self.say(f"Playing as {username} at {self.site.url}, and open to invitations.")
                        self._hear(message)
            if self._is_connected is not False:
                self._is_connected = False
                self.say("Not connected. Trying again until the site's socket answers.")
            await asyncio.sleep(next(waits))
            # A refused handshake does not say why, and this does.
            await self.site.insist("GET", "me/")

    def _hear(self, message: Json) -> None:
        if message["type"] == "invitation" and not message["table"]["ranked"]:
            self._tasks.create_task(self._accept(message["match"]))
        elif message["type"] == "match_started" and message["match"] not in self._playing:
            self._playing.add(message["match"])
            self._tasks.create_task(self._play(message["match"]))
        elif message["type"] == "refused":
            self.say(message["error"]["message"])

    async def _accept(self, match_id: str) -> None:
        try:
            await self.site.insist("POST", f"matches/{match_id}/join/")
        except RefusedError as refusal:
            self._say_of(match_id, f"could not accept the invitation. {refusal}")

    async def _play(self, match_id: str) -> None:
        say, waits, ending = partial(self._say_of, match_id), pauses(), None
        say("playing.")
        while True:
            with suppress(UnreachableError):
                async with self.site.socket(f"matches/{match_id}/") as socket:
                    sitting = Sitting(socket, partial(self._think, match_id), say)
                    ending = await sitting.play()
                    waits = pauses() if sitting.update else waits
            if ending := ending or await self._why_shut_out(match_id, after=next(waits)):
                break
        self._playing.remove(match_id)
        say(ending)

    async def _why_shut_out(self, match_id: str, after: float) -> str | None:
        await asyncio.sleep(after)
        try:
            await self.site.insist("GET", f"matches/{match_id}/")
        except RefusedError as refusal:
            if refusal.status == HTTPStatus.UNAUTHORIZED:
                raise
            return str(refusal)
        return None

    async def _think(self, match_id: str, view: Json, events: list[Json]) -> SeatCommand | None:
        ask = partial(self.bot.ask, view, events, self.move_seconds)
        answer = await asyncio.get_running_loop().run_in_executor(self.thinkers, ask)
        if not isinstance(answer, Fault):
            return answer
        self.on_fault(match_id, answer)
        # The others should not have to wait for its clock.
        return parse_command(view["legal"][0] | {"uno": True}) if must_move(view) else None

    def _say_of(self, match_id: str, text: str) -> None:
        self.say(f"Match {match_id}: {text}")
