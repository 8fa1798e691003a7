"""What can be measured. Each part starts servers of its own."""

import asyncio
import sys
from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Any, NamedTuple

from rich.console import Console

from benchmarks.moves import crowds, page_weight, rush, scale, speed
from benchmarks.moves.clients import SEATS
from benchmarks.moves.site import MODES, Site, running

Figures = dict[str, Any]

progress = Console(stderr=True, markup=False, log_path=False).log


class Size(NamedTuple):
    tables: int
    seconds: int
    # Instead of each crowd's own number.
    people: int | None
    # Seconds for attaching a profiler.
    pause: int


class Part(NamedTuple):
    subject: str
    measure: Callable[[str, Size], Coroutine[None, None, Figures]]
    modes: Collection[str] = MODES
    # Where its figures go, if not under the mode.
    column: str = ""


async def _speed(mode: str, size: Size, web_processes: int = 1) -> Figures:
    async with running(mode) as site:
        await _introduce(site, size)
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


async def _introduce(site: Site, size: Size) -> None:
    print("Process ids:", *(f"{name}={pid}" for name, pid in site.pids.items()), file=sys.stderr)
    print(f"Logs: {site.server.folder}", file=sys.stderr)
    await asyncio.sleep(size.pause)


def _crowd(
    name: str, subject: str, load: Callable[[Site, int, float], Coroutine[None, None, Figures]], usual: int
) -> dict[str, Part]:
    """A load that the site may fail under, which is a figure like any other."""

    async def measure(mode: str, size: Size) -> Figures:
        people = size.people or usual
        async with running(mode, people + SEATS * (crowds.OTHER_TABLES + 1), may_log_errors=True) as site:
            await site.warm_up()
            await _introduce(site, size)
            loading, peak = asyncio.create_task(load(site, people, size.seconds)), 0.0
            while not loading.done():
                await asyncio.wait([loading], timeout=1)
                peak = max(peak, await asyncio.to_thread(site.megabytes))
            errors = site.errors_logged()
        if errors:
            progress(f"The first error logged: {errors[0][:500]}")
        figures = loading.result() | {"peak_mb": peak, "errors_logged": len(errors)}
        return {name: figures}

    return {name: Part(subject, measure)}


CROWDS = {
    **_crowd("people-25", "25 people arrive, and each plays three bots", rush.measure, 25),
    **_crowd("people-400", "400 such people", rush.measure, 400),
    **_crowd("people-1000", "1,000 such people", rush.measure, 1000),
    **_crowd(
        "browsers", "400 such people, as guests in browsers", partial(rush.measure, in_browsers=True), 400
    ),
    **_crowd("restart", "1,000 sockets knock after a restart", crowds.after_a_restart, 1000),
    **_crowd("pages", "1,000 personal sockets knock at once", crowds.personal_sockets, 1000),
    **_crowd("spectators", "500 spectators come to one match", crowds.spectators, 500),
    **_crowd("queue", "300 people join a ranked queue", crowds.ranked_queue, 300),
}

PARTS = {
    **CROWDS,
    "speed": Part("cost and latency", _speed),
    "split": Part("each table on two web processes", partial(_speed, web_processes=2), ["cluster"], "split"),
    "tables": Part("500 tables and their sockets", _many_tables),
    "long": Part("long matches", _long_matches),
    "growth": Part("memory over finished matches", _finished_matches),
    "page": Part("the weight of the table page", _page_weight, ["single"]),
}
