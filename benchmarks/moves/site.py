"""The product under test, with its default settings, reached only as any program would reach it."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.moves.clients import SEATS, Table
from benchmarks.moves.meter import Meter
from tests.support.cluster import Cluster
from tests.support.server import PATIENCE, Server

T = TypeVar("T")

MODES = {"single": Server, "cluster": Cluster}
_PLAYERS = 200
# The longest clock and match, so that neither runs out while other tables are being set up.
_TURN_SECONDS = 600
_LONG_MATCH = {"target": 2000}


class Site:
    def __init__(self, server: Server, http: httpx.AsyncClient) -> None:
        self.server, self._http, self._rng = server, http, Random(0)
        names = [f"player{number}" for number in range(_PLAYERS)]
        self._players = cycle(zip(names, server.run("create_player", *names).stdout.split(), strict=True))
        if isinstance(server, Cluster):
            self.ports = list(server.web_ports.values())
            self._pids = {name: part.process.pid for name, part in server.parts.items()}
        else:
            self.ports, self._pids = [server.port], {"serve": server.process.pid}

    def meter(self) -> Meter:
        return Meter(self._pids)

    def web_kilobytes(self) -> float:
        """The resident memory of the first web process."""
        return psutil.Process(self._pids.get("web-1") or self._pids["serve"]).memory_info().rss / 1000

    async def new_table(
        self, people: int = SEATS, bots: Sequence[str] = (), rules: Any = _LONG_MATCH
    ) -> Table:
        names, tokens = zip(*islice(self._players, people), strict=True)
        opponents = [{"player": name} for name in names[1:]] + [{"bot": level} for level in bots]
        settings = {"opponents": opponents, "rules": rules, "turn_seconds": _TURN_SECONDS}
        match_id = (await self._post("matches/", tokens[0], settings))["id"]
        for token in tokens[1:]:
            await self._post(f"matches/{match_id}/join/", token)
        return Table(match_id, tokens, Random(self._rng.random()))

    async def new_tables(self, count: int, **settings: Any) -> list[Table]:
        return await a_few_at_a_time(self.new_table(**settings) for _ in range(count))

    @asynccontextmanager
    async def connected(self, tables: Sequence[Table], web_processes: int = 1) -> AsyncIterator[None]:
        await a_few_at_a_time(table.connect(self.ports[:web_processes]) for table in tables)
        await asyncio.gather(*(table.wait_for_a_turn() for table in tables))
        yield
        await a_few_at_a_time(table.close() for table in tables)

    async def deadlines_by_lateness(self) -> dict[float, float]:
        """How many have fired so far, by the most seconds that they were late."""
        headers = {"Authorization": f"Bearer {self.server.env['WILDCALL_METRICS_TOKEN']}"}
        response = await self._http.get("/metrics", headers=headers)
        return {
            float(sample.labels["le"]): sample.value
            for family in text_string_to_metric_families(response.raise_for_status().text)
            for sample in family.samples
            if sample.name == "wildcall_deadline_lateness_seconds_bucket"
        }

    async def _post(self, route: str, token: str, body: object = None) -> Any:
        response = await self._http.post(
            f"/api/v1/{route}", json=body, headers={"Authorization": f"Bearer {token}"}
        )
        return response.raise_for_status().json()


@asynccontextmanager
async def running(mode: str) -> AsyncIterator[Site]:
    variables = {"WILDCALL_METRICS_TOKEN": secrets.token_hex(16)}
    with tempfile.TemporaryDirectory() as folder, MODES[mode](Path(folder), **variables) as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False) as http:
            yield Site(server, http)
        if "ERROR" in server.output():
            raise RuntimeError(f"The server logged an error:\n{server.output()}")


async def a_few_at_a_time(steps: Iterable[Awaitable[T]], at_once: int = 4) -> list[T]:
    room = asyncio.Semaphore(at_once)

    async def in_turn(step: Awaitable[T]) -> T:
        async with room:
            return await step

    return await asyncio.gather(*map(in_turn, steps))
