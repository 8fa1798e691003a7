"""A site's API, as a program reaches it."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from random import uniform

import aiohttp
import msgspec

from games.own_bots.cases import Json

Socket = aiohttp.ClientWebSocketResponse

_PATIENCE_SECONDS = 30
# A site that was cut off says nothing, so only an unanswered ping shows it.
_PING_SECONDS = 20
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 4


class UnreachableError(Exception):
    """The site is down or busy, or something else answered. It may be worth trying again."""


class RefusedError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Site:
    def __init__(self, url: str, session: aiohttp.ClientSession) -> None:
        self.url, self._session = url, session

    async def request(self, method: str, route: str) -> Json:
        address = f"{self.url}/api/v1/{route}"
        try:
            # A redirect to another host or scheme would lose the token.
            async with self._session.request(method, address, allow_redirects=False) as response:
                body = await response.read()
        except (aiohttp.ClientError, TimeoutError) as problem:
            raise UnreachableError(str(problem) or "It did not answer in time.") from problem
        if target := response.headers.get("Location"):
            raise UnreachableError(f"It redirects to {target.removesuffix(f'/api/v1/{route}')}.")
        try:
            answer = msgspec.json.decode(body or b"{}", type=Json)
            message = None if response.ok else answer["error"]["message"]
        except (msgspec.DecodeError, KeyError, TypeError):
            raise UnreachableError(f"It answers {response.status}, and not as Wildcall does.") from None
        if response.status == HTTPStatus.TOO_MANY_REQUESTS or response.status >= 500:
            raise UnreachableError(message)
        if not response.ok:
            raise RefusedError(response.status, str(message))
        return answer

    async def insist(self, method: str, route: str) -> Json:
        """Try until the site answers."""
        waits = pauses()
        while True:
            try:
                return await self.request(method, route)
            except UnreachableError:
                await asyncio.sleep(next(waits))

    @asynccontextmanager
    async def socket(self, route: str) -> AsyncIterator[Socket]:
        try:
            # The first update has the whole match so far.
            async with self._session.ws_connect(
                f"{self.url}/ws/{route}", heartbeat=_PING_SECONDS, max_msg_size=0
            ) as socket:
                yield socket
        except (aiohttp.ClientError, ConnectionError, TimeoutError) as problem:
            raise UnreachableError(str(problem)) from problem


@asynccontextmanager
async def connected(url: str, token: str) -> AsyncIterator[Site]:
    async with aiohttp.ClientSession(
        headers={"Authorization": f"Bearer {token}"},
        # Each match keeps a connection, and by default the 101st would wait.
        connector=aiohttp.TCPConnector(limit=0),
        timeout=aiohttp.ClientTimeout(total=_PATIENCE_SECONDS),
    ) as session:
        yield Site(url, session)


async def messages(socket: Socket) -> AsyncIterator[Json]:
    async for message in socket:
        if message.type == aiohttp.WSMsgType.TEXT:
            yield msgspec.json.decode(message.data)


def pauses() -> Iterator[float]:
    """Between tries. They are uneven, so that all of a site's programs do not come back at once."""
    pause = _FIRST_PAUSE_SECONDS
    while True:
        yield uniform(pause / 2, pause)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
