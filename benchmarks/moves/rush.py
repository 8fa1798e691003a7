"""The commonest load: people arrive, and each plays three bots."""

import asyncio
from functools import partial
from typing import Any

from benchmarks.moves import loads
from benchmarks.moves.clients import Table
from benchmarks.moves.site import Site, late_p99_ms
from benchmarks.moves.visitors import Crowd, Visitor

_THINKING_SECONDS = 1


async def measure(site: Site, people: int, seconds: float, *, in_browsers: bool = False) -> dict[str, Any]:
    """They arrive in half of ``seconds``. The steady state begins a quarter later, and lasts the whole."""
    tables: list[Table] = []

    async def visit(visitor: Visitor) -> None:
        match_id = await (visitor.start_by_pages() if in_browsers else visitor.start_by_api())
        tables.append(table := Table(match_id, [], visitor.rng))
        await visitor.stay(table, partial(loads.to_the_end, table, _THINKING_SECONDS))

    def moves_so_far() -> int:
        return sum(table.moves_seen for table in tables)

    crowd = Crowd(people, site.ports)
    async with crowd.arriving(
        visit, [None] * people if in_browsers else site.tokens(people), within=seconds / 2
    ):
        await asyncio.sleep(seconds * 3 / 4)
        meter, moves_before = site.meter(), moves_so_far()
        fired_before, _ = await asyncio.gather(site.deadlines_by_lateness(seconds), asyncio.sleep(seconds))
        cost, figures = meter.read(moves_so_far() - moves_before), crowd.figures()
    fired = await site.deadlines_by_lateness()
    return figures | {
        "moves_per_second": cost.moves / cost.seconds,
        "cpu_ms": cost.cpu_ms,
        "cpu_ms_by_part": cost.cpu_ms_by_part,
        "lateness_p99_ms": late_p99_ms(fired),
        "steady_lateness_p99_ms": late_p99_ms(fired, since=fired_before),
    }
