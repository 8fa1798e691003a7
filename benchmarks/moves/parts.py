"""What can be measured. Each part starts servers of its own."""

import asyncio
from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Any, NamedTuple

from benchmarks.moves import page_weight, scale, speed
from benchmarks.moves.site import MODES, running

Figures = dict[str, Any]


class Size(NamedTuple):
    tables: int
    seconds: int


class Part(NamedTuple):
    subject: str
    measure: Callable[[str, Size], Coroutine[None, None, Figures]]
    modes: Collection[str] = MODES
    # Where its figures go, if not under the mode.
    column: str = ""


async def _speed(mode: str, size: Size, web_processes: int = 1) -> Figures:
    async with running(mode) as site:
        return await speed.measure(site, size.tables, size.seconds, web_processes)


async def _many_tables(mode: str, size: Size) -> Figures:
    async with running(mode) as large, running(mode) as small:
        return await scale.many_tables(large, small, size.seconds)


async def _long_matches(mode: str, size: Size) -> Figures:
    async with running(mode) as site:
        return await scale.long_matches(site)


async def _finished_matches(mode: str, size: Size) -> Figures:
    async with running(mode) as site:
        return await scale.finished_matches(site)


async def _page_weight(mode: str, size: Size) -> Figures:
    return {"table_page_kb": await asyncio.to_thread(page_weight.kilobytes)}


PARTS = {
    "speed": Part("cost and latency", _speed),
    "split": Part("each table on two web processes", partial(_speed, web_processes=2), ["cluster"], "split"),
    "tables": Part("500 tables and their sockets", _many_tables),
    "long": Part("long matches", _long_matches),
    "growth": Part("memory over finished matches", _finished_matches),
    "page": Part("the weight of the table page", _page_weight, ["single"]),
}
