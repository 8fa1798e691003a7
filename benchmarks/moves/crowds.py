"""Crowds that come all at once: back after a restart, to any page, to watch one match, and to queue."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from math import inf
from multiprocessing import get_context
from typing import Any

from benchmarks.moves import loads
from benchmarks.moves.clients import SEATS, Table
from benchmarks.moves.meter import p99
from benchmarks.moves.site import Site
from benchmarks.moves.visitors import Crowd, Visitor

Figures = dict[str, Any]

OTHER_TABLES = 20
_OTHER_MOVES_A_SECOND = 50
_WATCHED_MOVES_A_SECOND = 4


async def after_a_restart(site: Site, people: int, seconds: float) -> Figures:
    tables = await site.new_tables(-(-people // SEATS))
    seats = [(table.id, token) for table in tables for token in table.tokens][:people]
    await _seat_for_good(site, tables)
    await asyncio.to_thread(site.restart)

    async def visit(visitor: Visitor) -> None:
        await _sit_and_listen(visitor, seats[visitor.number][0])

    crowd = Crowd(people, site.ports)
    async with crowd.arriving(visit, [token for _, token in seats], within=0):
        await crowd.wait_until_in(1.5 * seconds)
        return crowd.figures()


async def personal_sockets(site: Site, people: int, seconds: float) -> Figures:
    tables = await site.new_tables(-(-people // SEATS))
    tokens = [token for table in tables for token in table.tokens][:people]
    crowd = Crowd(people, site.ports)
    async with crowd.arriving(Visitor.stay_online, tokens, within=0):
        await crowd.wait_until_in(1.5 * seconds)
        return crowd.figures()


async def spectators(site: Site, people: int, seconds: float) -> Figures:
    watched = await site.new_table(public=True)
    await _seat_for_good(site, [watched])
    loop = asyncio.get_running_loop()
    # Or reading their copies of a move would count as the players' wait for it.
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        await loop.run_in_executor(elsewhere, _watch, site.ports, watched.id, 0, 0)
        async with _other_tables_playing(site, people, seconds) as others:
            figures, times = await asyncio.gather(
                loop.run_in_executor(elsewhere, _watch, site.ports, watched.id, people, seconds),
                loads.steadily([watched], _WATCHED_MOVES_A_SECOND, seconds),
            )
    return figures | others | {"watched_p99_ms": p99(times)}


async def ranked_queue(site: Site, people: int, seconds: float) -> Figures:
    async def visit(visitor: Visitor) -> None:
        await _sit_and_listen(visitor, await visitor.queue())

    # A duel needs two.
    crowd = Crowd(people + people % 2, site.ports)
    async with (
        _other_tables_playing(site, people, seconds / 2) as others,
        crowd.arriving(visit, site.tokens(crowd.size), within=seconds * 3 / 20),
    ):
        await crowd.wait_until_in(1.5 * seconds)
        figures = crowd.figures()
    return figures | others


def _watch(ports: list[int], match_id: str, people: int, seconds: float) -> Figures:
    async def watch() -> Figures:
        crowd = Crowd(people, ports)
        async with crowd.arriving(
            lambda visitor: _sit_and_listen(visitor, match_id), [None] * people, within=seconds / 4
        ):
            await asyncio.sleep(seconds)
            return crowd.figures()

    return asyncio.run(watch()) if people else {}


async def _sit_and_listen(visitor: Visitor, match_id: str) -> None:
    table = Table(match_id, [], visitor.rng)
    await visitor.stay(table, table.listen)


async def _seat_for_good(site: Site, tables: list[Table]) -> None:
    """In a round that does not end, and on sockets that last as long as the server."""
    await site.connect(tables)
    for table in tables:
        table.round_length = inf
        await table.wait_for_a_turn()


@asynccontextmanager
async def _other_tables_playing(site: Site, people: int, seconds: float) -> AsyncIterator[Figures]:
    """They play undisturbed, then for ``seconds`` from the block's start. The figures come at its end."""
    await _seat_for_good(site, tables := await site.new_tables(min(OTHER_TABLES, people)))
    figures = {"undisturbed_p99_ms": p99(await loads.steadily(tables, _OTHER_MOVES_A_SECOND, seconds / 2))}
    playing = asyncio.create_task(loads.steadily(tables, _OTHER_MOVES_A_SECOND, seconds))
    yield figures
    figures["others_p99_ms"] = p99(await playing)
