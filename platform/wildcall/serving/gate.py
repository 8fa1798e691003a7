"""Letting only a few requests be at work at once, those of people who are playing first.

Each has a thread, and all threads share one interpreter. Unbounded, a crowd would leave none of it for moves.
"""

import asyncio
import re
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import cache, partial
from typing import Any, NamedTuple

from groundwork.waiting import give_up_place
from wildcall.serving import busy
from wildcall.serving.strain import Strain

Application = Callable[[Any, Any, Any], Awaitable[None]]

_PLACES = 2
# A request that takes longer is probably waiting for something, and must not hold up the site.
_LONGEST_HOLD_SECONDS = 1
# A head start, rather than strict precedence, so that no line waits for ever.
_HEAD_START_SECONDS = 1
# Once the front of a line has waited this long, whoever comes is refused at once.
_LONGEST_LINE_SECONDS = 5
_LONGEST_STRAIN_SECONDS = 2

_UNGUARDED = ("/healthz", "/metrics")
# Whatever is about a match, or is a part of a page that has been served already.
_OF_PLAYERS = re.compile(r"/(m|api/v1/matches)/[^/]|/static/|/translations\.js")


class _Waiter(NamedTuple):
    since: float
    is_let_in: asyncio.Future[bool]


class Gate:
    def __init__(self, application: Application) -> None:
        self._application, self._strain = application, Strain()
        self._players: deque[_Waiter] = deque()
        self._newcomers: deque[_Waiter] = deque()
        self._free_places = _PLACES
        self._last_at_ease = time.monotonic()
        self._watching: asyncio.Task[None] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["path"] in _UNGUARDED:
            await self._application(scope, receive, send)
        elif await self._wait_in(self._players if _OF_PLAYERS.match(scope["path"]) else self._newcomers):
            await self._serve(scope, receive, send)
        else:
            await busy.refuse(scope, send)

    async def _wait_in(self, line: deque[_Waiter]) -> bool:
        self._watching = self._watching or asyncio.create_task(self._watch_strain())
        now = time.monotonic()
        if line and now - line[0].since > _LONGEST_LINE_SECONDS:
            return False
        line.append(waiter := _Waiter(now, asyncio.get_running_loop().create_future()))
        self._let_in()
        try:
            return await waiter.is_let_in
        except asyncio.CancelledError:
            if not waiter.is_let_in.cancelled() and waiter.is_let_in.result():
                self._free_a_place()
            raise

    async def _serve(self, scope: Any, receive: Any, send: Any) -> None:
        loop, leave_once = asyncio.get_running_loop(), cache(self._free_a_place)
        give_up_place.set(partial(loop.call_soon_threadsafe, leave_once))
        overstay = loop.call_later(_LONGEST_HOLD_SECONDS, leave_once)
        try:
            await self._application(scope, receive, send)
        finally:
            overstay.cancel()
            leave_once()

    def _free_a_place(self) -> None:
        self._free_places += 1
        self._let_in()

    def _let_in(self) -> None:
        if not self._strain.is_too_high:
            self._last_at_ease = time.monotonic()
        elif time.monotonic() - self._last_at_ease > _LONGEST_STRAIN_SECONDS:
            while self._newcomers:
                _answer(self._newcomers.popleft(), is_let_in=False)
        while self._free_places and (line := self._next_line()):
            self._free_places -= _answer(line.popleft(), is_let_in=True)

    def _next_line(self) -> deque[_Waiter]:
        players, newcomers = self._players, self._newcomers
        if self._strain.is_too_high or not newcomers:
            return players
        return (
            players if players and players[0].since - _HEAD_START_SECONDS < newcomers[0].since else newcomers
        )

    async def _watch_strain(self) -> None:
        while True:
            await self._strain.measure_for_a_moment()
            self._let_in()


def _answer(waiter: _Waiter, *, is_let_in: bool) -> bool:
    """False if it has gone."""
    if is_there := not waiter.is_let_in.done():
        waiter.is_let_in.set_result(is_let_in)
    return is_there
