"""The product under test, with its default settings, reached only as any program would reach it."""

import asyncio
import secrets
import tempfile
from collections.abc import AsyncIterator, Awaitable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import cycle, islice
from math import inf
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks.moves.clients import LONG_MATCH, SEATS, Table
from benchmarks.moves.meter import Meter
from tests.support.cluster import Cluster
from tests.support.server import PATIENCE, Server
from tests.support.services import Service

T = TypeVar("T")

MODES = {"single": Server, "cluster": Cluster}
_PLAYERS = 200
# The longest clock, so that none runs out while other tables are being set up.
_TURN_SECONDS = 600
_IDLE_CPU_SECONDS = 0.1


class Site:
    def __init__(self, server: Server, http: httpx.AsyncClient, players: int) -> None:
        self.server, self._http, self._rng = server, http, Random(0)
        names = [f"player{number}" for number in range(players)]
        # In lots, since a command has only so long.
        lots = [names[first : first + _PLAYERS] for first in range(0, players, _PLAYERS)]
        tokens = [token for lot in lots for token in server.run("create_player", *lot).stdout.split()]
        self._players = cycle(zip(names, tokens, strict=True))
        self.ports = list(server.web_ports.values()) if isinstance(server, Cluster) else [server.port]

    @property
    def pids(self) -> dict[str, int]:
        if isinstance(self.server, Cluster):
            return {name: part.process.pid for name, part in self.server.parts.items()}
        return {"serve": self.server.process.pid}

    def meter(self) -> Meter:
        return Meter(self.pids)

    async def warm_up(self) -> None:
        """A site answers before its workers have started, and loads much for its first page."""
        for port in self.ports:
            await self._http.get(f"http://127.0.0.1:{port}/")
        for _ in range(PATIENCE):
            meter = self.meter()
            await asyncio.sleep(1)
            if meter.read(0).cpu_seconds.total() < _IDLE_CPU_SECONDS:
                return

    def restart(self) -> None:
        """Kill every process that holds sockets, and wait until it answers again."""
        if not isinstance(self.server, Cluster):
            self.server.kill()
            self.server.start()
            return
        webs = [self.server.parts[name] for name in self.server.web_ports]
        for step in (Service.kill, Service.launch, Service.wait_until_ready):
            for web in webs:
                step(web)

    def megabytes(self) -> float:
        """The resident memory of Wildcall's own processes, and their children."""
        total = 0
        for pid in (pid for name, pid in self.pids.items() if name not in ("postgres", "redis")):
            # During a restart.
            with suppress(psutil.NoSuchProcess):
                family = [parent := psutil.Process(pid), *parent.children(recursive=True)]
                total += sum(process.memory_info().rss for process in family)
        return total / 1e6

    def errors_logged(self) -> list[str]:
        return [line for line in self.server.output().splitlines() if "ERROR" in line]

    def tokens(self, count: int) -> list[str]:
        return [token for _, token in islice(self._players, count)]

    def web_kilobytes(self) -> float:
        """The resident memory of the first web process."""
        return psutil.Process(self.pids.get("web-1") or self.pids["serve"]).memory_info().rss / 1000

    async def new_table(
        self, people: int = SEATS, bots: Sequence[str] = (), rules: Any = LONG_MATCH, public: bool = False
    ) -> Table:
        names, tokens = zip(*islice(self._players, people), strict=True)
        opponents = [{"player": name} for name in names[1:]] + [{"bot": level} for level in bots]
        settings = {"opponents": opponents, "rules": rules, "turn_seconds": _TURN_SECONDS, "public": public}
        match_id = (await self._post("matches/", tokens[0], settings))["id"]
        for token in tokens[1:]:
            await self._post(f"matches/{match_id}/join/", token)
        return Table(match_id, tokens, Random(self._rng.random()))

    async def new_tables(self, count: int, **settings: Any) -> list[Table]:
        return await a_few_at_a_time(self.new_table(**settings) for _ in range(count))

    async def connect(self, tables: Sequence[Table], web_processes: int = 1) -> None:
        """Many at once, since the server lets sockets in by the batch."""
        await a_few_at_a_time((table.connect(self.ports[:web_processes]) for table in tables), at_once=50)

    @asynccontextmanager
    async def connected(self, tables: Sequence[Table], web_processes: int = 1) -> AsyncIterator[None]:
        await self.connect(tables, web_processes)
        await asyncio.gather(*(table.wait_for_a_turn() for table in tables))
        yield
        await a_few_at_a_time(table.close() for table in tables)

    async def deadlines_by_lateness(self, patience: float = PATIENCE) -> dict[float, float]:
        """How many have fired so far, by the most seconds that they were late. Empty if it will not say."""
        headers = {"Authorization": f"Bearer {self.server.env['WILDCALL_METRICS_TOKEN']}"}
        try:
            response = (
                await self._http.get("/metrics", headers=headers, timeout=patience)
            ).raise_for_status()
        except httpx.HTTPError:
            return {}
        return {
            float(sample.labels["le"]): sample.value
            for family in text_string_to_metric_families(response.text)
            for sample in family.samples
            if sample.name == "wildcall_deadline_lateness_seconds_bucket"
        }

    async def _post(self, route: str, token: str, body: object = None) -> Any:
        """Setting up can be a rush of its own, so this waits when the site asks it to."""
        post = partial(
            self._http.post, f"/api/v1/{route}", json=body, headers={"Authorization": f"Bearer {token}"}
        )
        while (response := await post()).status_code == 503 and "Retry-After" in response.headers:
            await asyncio.sleep(float(response.headers["Retry-After"]))
        return response.raise_for_status().json()


def late_p99_ms(fired: Mapping[float, float], since: Mapping[float, float] | None = None) -> float:
    """From readings of ``deadlines_by_lateness``. If one is missing, or none fired, it is infinite."""
    if not fired or since == {}:
        return inf
    counts = {late: count - (since[late] if since else 0) for late, count in fired.items()}
    return 1000 * min(
        (late for late, count in counts.items() if count >= 0.99 * counts[inf] > 0), default=inf
    )


@asynccontextmanager
async def running(mode: str, players: int = _PLAYERS, *, may_log_errors: bool = False) -> AsyncIterator[Site]:
    variables = {"WILDCALL_METRICS_TOKEN": secrets.token_hex(16)}
    with tempfile.TemporaryDirectory() as folder, MODES[mode](Path(folder), **variables) as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=PATIENCE, trust_env=False) as http:
            yield (site := Site(server, http, players))
        if site.errors_logged() and not may_log_errors:
            raise RuntimeError(f"The server logged an error:\n{server.output()}")


async def a_few_at_a_time(steps: Iterable[Awaitable[T]], at_once: int = 4) -> list[T]:
    room = asyncio.Semaphore(at_once)

    async def in_turn(step: Awaitable[T]) -> T:
        async with room:
            return await step

    return await asyncio.gather(*map(in_turn, steps))
