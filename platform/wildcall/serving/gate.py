"""Letting two requests be at work at once: one of somebody who is playing, and one of a newcomer.

Each has a thread, and all threads share one interpreter. Unbounded, a crowd would leave none of it for moves.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from groundwork.waiting import give_up_place
from wildcall.serving import busy
from wildcall.serving.strain import Strain

Application = Callable[[Any, Any, Any], Awaitable[None]]

# A request that takes longer is probably waiting for something, and must not hold up the site.
_LONGEST_HOLD_SECONDS = 0.5
# Whoever would have to wait longer is refused at once.
_LONGEST_LINE_SECONDS = 8
_LONGEST_STRAIN_SECONDS = 2
_WEIGHT_OF_LATEST_TURN = 0.05
_SECONDS_BETWEEN_TRIES = 1

_UNGUARDED = ("/healthz", "/metrics")
# Whatever is about a match, or is a part of a page that has been served already.
_OF_PLAYERS = re.compile(r"/(m|api/v1/matches)/[^/]|/static/|/translations\.js")


class _Waiter(NamedTuple):
    since: float
    is_let_in: asyncio.Future[bool]


class _Line:
    """It has one place at work, which it lends to nobody."""

    def __init__(self) -> None:
        self._waiters: deque[_Waiter] = deque()
        self._is_free = True
        self._taken_at = self._seconds_a_turn = 0.0
        self.is_held_up = False

    async def wait(self) -> bool:
        """Whether the place is now the caller's, who must then ``leave`` it."""
        now = time.monotonic()
        waited_by_first = now - self._waiters[0].since if self._waiters else 0
        if max(waited_by_first, len(self._waiters) * self._seconds_a_turn) > _LONGEST_LINE_SECONDS:
            return False
        self._waiters.append(waiter := _Waiter(now, asyncio.get_running_loop().create_future()))
        self.move_up()
        try:
            return await waiter.is_let_in
        except asyncio.CancelledError:
            if not waiter.is_let_in.cancelled() and waiter.is_let_in.result():
                self.leave()
            raise

    def leave(self) -> None:
        turn = time.monotonic() - self._taken_at
        self._seconds_a_turn += _WEIGHT_OF_LATEST_TURN * (turn - self._seconds_a_turn)
        self._is_free = True
        self.move_up()

    def move_up(self) -> None:
        while self._is_free and self._waiters and not self.is_held_up:
            self._is_free, self._taken_at = not self._answer_first(is_let_in=True), time.monotonic()

    def turn_away(self) -> None:
        while self._waiters:
            self._answer_first(is_let_in=False)

    def _answer_first(self, *, is_let_in: bool) -> bool:
        """False if it has gone."""
        answer = self._waiters.popleft().is_let_in
        if is_there := not answer.done():
            answer.set_result(is_let_in)
        return is_there


class _Stay:
    """A request that has been let in. A streamed answer stands in line again for each of its pieces."""

    def __init__(self, line: _Line, send: Any) -> None:
        self._line, self._send = line, send
        self._is_streamed = False
        self._overstay: asyncio.TimerHandle | None = None

    def begin(self) -> None:
        self._overstay = asyncio.get_running_loop().call_later(_LONGEST_HOLD_SECONDS, self.end)

    def end(self) -> None:
        if overstay := self._overstay:
            self._overstay = None
            overstay.cancel()
            self._line.leave()

    async def send(self, message: dict[str, Any]) -> None:
        if message["type"] == "http.response.start":
            self._is_streamed = all(name.lower() != b"content-length" for name, _value in message["headers"])
        if not (self._is_streamed and message.get("more_body")):
            await self._send(message)
            return
        self.end()
        await self._send(message)
        # It is too late to refuse it.
        while not await self._line.wait():
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
        self.begin()


class Gate:
    def __init__(self, application: Application) -> None:
        self._application, self._strain = application, Strain()
        self._players, self._newcomers = _Line(), _Line()
        self._last_at_ease = time.monotonic()
        self._watching: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._watching = self._watching or asyncio.create_task(self._watch_strain())
        line = self._players if _OF_PLAYERS.match(scope["path"]) else self._newcomers
        if scope["path"] in _UNGUARDED:
            await self._application(scope, receive, send)
        elif await line.wait():
            await self._serve(line, scope, receive, send)
        else:
            await busy.refuse(scope, send)

    async def _serve(self, line: _Line, scope: Any, receive: Any, send: Any) -> None:
        stay = _Stay(line, send)
        give_up_place.set(partial(asyncio.get_running_loop().call_soon_threadsafe, stay.end))
        stay.begin()
        try:
            await self._application(scope, receive, stay.send)
        finally:
            stay.end()

    async def _watch_strain(self) -> None:
        while True:
            await self._strain.measure_for_a_moment()
            self._heed_strain()

    def _heed_strain(self) -> None:
        self._newcomers.is_held_up = self._strain.is_too_high
        if not self._newcomers.is_held_up:
            self._last_at_ease = time.monotonic()
            self._newcomers.move_up()
        elif time.monotonic() - self._last_at_ease > _LONGEST_STRAIN_SECONDS:
            self._newcomers.turn_away()
