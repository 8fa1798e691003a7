"""People who come from outside, each from an address of their own, and keep trying until they are served."""

import asyncio
import json
import re
import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Coroutine,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from itertools import count
from math import inf
from random import Random
from typing import Any, TypeVar

import aiohttp
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import InvalidStatus, WebSocketException

from benchmarks.moves.clients import BOTS, LONG_MATCH, ServerError, Table, open_socket
from benchmarks.moves.meter import p99

T = TypeVar("T")

_FIRST_ADDRESS = ip_address("127.0.1.1")
_REQUEST_SECONDS = 30
# Less patient than the table's page, as a program may be.
_HANDSHAKE_SECONDS = 10
_LONGEST_RETRY_SECONDS = 3
_TICKET_SECONDS = 3
_BROKEN = (OSError, aiohttp.ClientError, WebSocketException)


@dataclass
class Crowd:
    """How the visitors of one load fared."""

    size: int
    ports: Sequence[int]
    started: float = field(default_factory=time.perf_counter)
    seconds_until_in: list[float] = field(default_factory=list)
    ms_until_turned_away: list[float] = field(default_factory=list)
    server_errors: int = 0
    broken: int = 0

    @property
    def is_in(self) -> bool:
        return len(self.seconds_until_in) == self.size

    def note_one_in(self) -> None:
        self.seconds_until_in.append(time.perf_counter() - self.started)

    async def wait_until_in(self, seconds: float) -> None:
        while not self.is_in and time.perf_counter() < self.started + seconds:
            await asyncio.sleep(0.1)

    def figures(self) -> dict[str, Any]:
        return {
            "people": self.size,
            "people_in": len(self.seconds_until_in),
            "all_in_seconds": max(self.seconds_until_in) if self.is_in else inf,
            "turned_away": len(self.ms_until_turned_away),
            "turned_away_p99_ms": p99(self.ms_until_turned_away) if self.ms_until_turned_away else None,
            "server_errors": self.server_errors,
            "broken": self.broken,
        }

    @asynccontextmanager
    async def arriving(
        self,
        visit: Callable[["Visitor"], Coroutine[None, None, None]],
        tokens: Iterable[str | None],
        *,
        within: float,
    ) -> AsyncIterator[None]:
        """They come evenly spaced, and all go when the block ends, whatever they were doing."""

        async def come(number: int, token: str | None) -> None:
            await asyncio.sleep(within * number / self.size)
            async with Visitor(self, number, token) as visitor:
                await visit(visitor)

        self.started = time.perf_counter()
        async with asyncio.TaskGroup() as group:
            visits = [group.create_task(come(*who)) for who in enumerate(tokens)]
            yield
            for task in visits:
                task.cancel()


class _TurnedAwayError(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Visitor:
    """With a token it is a program, and with none a browser."""

    def __init__(self, crowd: Crowd, number: int, token: str | None) -> None:
        self.crowd, self.number, self.rng = crowd, number, Random(number)
        self._host = f"127.0.0.1:{crowd.ports[number % len(crowd.ports)]}"
        self._address = (str(_FIRST_ADDRESS + number), 0)
        self._headers = {"Authorization": f"Bearer {token}"} if token else {"Origin": f"http://{self._host}"}
        self._sockets: list[ClientConnection] = []

    async def __aenter__(self) -> "Visitor":
        # It takes a fraction of the CPU that httpx would take from the server.
        self._http = aiohttp.ClientSession(
            f"http://{self._host}",
            connector=aiohttp.TCPConnector(local_addr=self._address),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers=self._headers,
            timeout=aiohttp.ClientTimeout(_REQUEST_SECONDS),
        )
        return self

    async def __aexit__(self, *problem: object) -> None:
        self._hang_up()
        await self._http.close()

    async def start_by_api(self) -> str:
        table = {"opponents": [{"bot": level} for level in BOTS], "rules": LONG_MATCH}
        return (await (await self._ask("POST", "/api/v1/matches/", json=table)).json())["id"]

    async def start_by_pages(self) -> str:
        home = await (await self._ask("GET", "/")).text()
        secret = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', home)[1]
        form = {"csrfmiddlewaretoken": secret, "bots": len(BOTS), "level": "normal"}
        # Not what Play gives unasked, so that a visitor stays at one table.
        form |= {"target": 500, "bot_speed": "relaxed"}
        table_page = (await self._ask("POST", "/play/", data=form)).headers["Location"]
        await self._ask("GET", table_page)
        return re.fullmatch(r"/m/(.+)/", table_page)[1]

    async def queue(self) -> str:
        return await self._persist(self._wait_in_queue)

    async def _wait_in_queue(self) -> str:
        """As the page does. Joining again keeps the place, or takes a new one if the ticket has lapsed."""
        await self._request("POST", "/api/v1/pools/duel/ticket/")
        socket = await self._knock("/ws/me/")
        while True:
            await socket.send(json.dumps({"type": "keep_ticket", "pool": "duel"}))
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICKET_SECONDS):
                    while (message := json.loads(await socket.recv()))["type"] != "match_started":
                        if message["type"] == "ticket" and not message["ticket"]:
                            raise _TurnedAwayError(0)
                    return str(message["match"])

    async def stay_online(self) -> None:
        async def come_in() -> ClientConnection:
            socket = await self._knock("/ws/me/")
            while json.loads(await socket.recv())["type"] != "ready":
                pass
            return socket

        socket = await self._persist(come_in)
        self.crowd.note_one_in()
        with self._noting_trouble():
            async for _message in socket:
                pass

    async def stay(self, table: Table, activity: Callable[[], Awaitable[object]]) -> None:
        """Sit down, and do so again whenever the socket is lost."""

        failures = count(1)

        async def sit() -> None:
            try:
                await table.sit([await self._knock(f"/ws/matches/{table.id}/")])
            except _BROKEN:
                # As often as the page asks why.
                if (failed := next(failures)) == 2 or failed % 4 == 0:
                    await self._request("GET", f"/api/v1/matches/{table.id}/")
                raise

        await self._persist(sit)
        self.crowd.note_one_in()
        while True:
            with self._noting_trouble():
                await activity()
                return
            await self._persist(sit)

    async def _ask(self, method: str, path: str, **options: Any) -> aiohttp.ClientResponse:
        return await self._persist(lambda: self._request(method, path, **options))

    async def _request(self, method: str, path: str, **body: Any) -> aiohttp.ClientResponse:
        asked_at = time.perf_counter()
        response = await self._http.request(method, path, allow_redirects=False, **body)
        await response.read()
        if response.status >= 400:
            raise self._refusal(path, response.status, response.headers, asked_at)
        return response

    async def _knock(self, path: str) -> ClientConnection:
        self._hang_up()
        address, asked_at = f"ws://{self._host}{path}", time.perf_counter()
        cookies = "; ".join(f"{cookie.key}={cookie.value}" for cookie in self._http.cookie_jar)
        headers = self._headers | ({"Cookie": cookies} if cookies else {})
        try:
            socket = await open_socket(
                address, headers, local_addr=self._address, open_timeout=_HANDSHAKE_SECONDS
            )
        except InvalidStatus as refused:
            # Daphne answers 403 to a handshake that it drops for taking too long.
            if refused.response.status_code == 403:
                raise
            raise self._refusal(
                address, refused.response.status_code, refused.response.headers, asked_at
            ) from None
        self._sockets.append(socket)
        return socket

    def _hang_up(self) -> None:
        while self._sockets:
            self._sockets.pop().transport.abort()

    def _refusal(self, path: str, status: int, headers: Mapping[str, str], asked_at: float) -> Exception:
        if status == 503 and "Retry-After" in headers:
            self.crowd.ms_until_turned_away.append(1000 * (time.perf_counter() - asked_at))
            return _TurnedAwayError(float(headers["Retry-After"]))
        # Any other, such as for passing a limit, is a mistake of the load's, and ends it.
        return ServerError() if status >= 500 else RuntimeError(f"{path} answered {status}.")

    async def _persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        longest = 0.25
        while True:
            longest = min(_LONGEST_RETRY_SECONDS, 2 * longest)
            wait = longest * self.rng.uniform(0.5, 1)
            try:
                with self._noting_trouble():
                    return await attempt()
            except _TurnedAwayError as busy:
                wait = busy.seconds + self.rng.random()
            await asyncio.sleep(wait)

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except ServerError:
            self.crowd.server_errors += 1
        except _BROKEN:
            self.crowd.broken += 1
