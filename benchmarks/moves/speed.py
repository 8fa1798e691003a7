"""The headline figures: what a move costs flat out, and how long one takes at an ordinary pace."""

import asyncio
from dataclasses import replace
from math import inf
from statistics import median
from typing import Any

from benchmarks.moves import floor, loads
from benchmarks.moves.clients import BOTS, Table
from benchmarks.moves.meter import TURNS, Cost, compare, p99
from benchmarks.moves.site import Site, late_p99_ms

_STEADY_MOVES_A_SECOND = 50
# Each process adds its timings to the site's after this long, so by then those of the setting up are in.
_METRICS_DELAY = 5.5


async def measure(site: Site, table_count: int, seconds: float, web_processes: int = 1) -> dict[str, Any]:
    tables = await site.new_tables(table_count)
    async with site.connected(tables, web_processes):
        return await _cost(site, tables, seconds) | await _latency(
            site, tables, 2 * max(seconds, _METRICS_DELAY)
        )


async def _cost(site: Site, tables: list[Table], seconds: float) -> dict[str, Any]:
    async def moves() -> Cost:
        nonlocal since_last_turn
        cost = await loads.flat_out(site, tables, seconds / TURNS)
        # Including whatever the site did during the floor's turn.
        in_all, since_last_turn = since_last_turn.read(cost.moves), site.meter()
        return replace(in_all, seconds=cost.seconds)

    since_last_turn = site.meter()
    async with floor.echoing(len(tables), seconds / TURNS / 3) as echoes:
        echo, move = await compare(echoes, moves)
    return {
        "floor_ms": echo.cpu_ms,
        "cpu_ms": move.cpu_ms,
        "cpu_ms_by_part": move.cpu_ms_by_part,
        "times_floor": move.cpu_ms / echo.cpu_ms,
        "moves_per_second": move.moves / move.seconds,
    }


async def _latency(site: Site, tables: list[Table], seconds: float) -> dict[str, Any]:
    bot_tables = await site.new_tables(len(tables) * 2 // 5, people=1, bots=BOTS)
    for table in bot_tables:
        # So that UNO timers run.
        table.calls_uno = False
    async with site.connected(bot_tables):
        playing = [asyncio.create_task(loads.to_the_end(table, thinking_seconds=1)) for table in bot_tables]
        await loads.steadily(tables, _STEADY_MOVES_A_SECOND, _METRICS_DELAY)
        before = await site.deadlines_by_lateness()
        times = await loads.steadily(tables, _STEADY_MOVES_A_SECOND, seconds)
        fired = await site.deadlines_by_lateness()
        for task in playing:
            if not task.cancel():
                task.result()
    if not (deadlines := fired[inf] - before[inf]):
        raise RuntimeError("No bot moved, and no timer fired.")
    return {
        "steady_moves_per_second": len(times) / seconds,
        "median_ms": median(times),
        "p99_ms": p99(times),
        "deadlines": deadlines,
        "lateness_p99_ms": late_p99_ms(fired, since=before),
    }
