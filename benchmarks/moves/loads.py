"""Ways to keep tables playing."""

import asyncio
import gc
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random

from websockets.exceptions import ConnectionClosed

from benchmarks.moves.clients import ServerError, Table
from benchmarks.moves.meter import Cost
from benchmarks.moves.site import Site

_ROUND_LENGTH = 300


async def flat_out(site: Site, tables: Sequence[Table], seconds: float, at_once: int | None = None) -> Cost:
    """Each table moves as soon as everybody has the last move, or ``at_once`` of them do, in turn."""

    async def play(table: Table) -> int:
        table.round_length, moves = _ROUND_LENGTH, 0
        while meter.seconds < seconds:
            async with room:
                if meter.seconds < seconds:
                    moves += await table.move() is not None
                # Or, after a wait, a worker would make the move instead.
                if table.must_pass:
                    moves += await table.move() is not None
            if not table.can_move:
                with suppress(TimeoutError):
                    await asyncio.wait_for(table.wait_for_a_turn(), seconds - meter.seconds)
        return moves

    meter, room = site.meter(), asyncio.Semaphore(at_once or len(tables))
    return meter.read(sum(await asyncio.gather(*map(play, tables))))


async def so_many_moves(site: Site, tables: Sequence[Table], moves: int) -> Cost:
    """Flat out, in a round that does not end."""

    async def play(table: Table) -> None:
        table.round_length, made = inf, 0
        while made < moves:
            await table.wait_for_a_turn()
            made += await table.move() is not None

    meter = site.meter()
    await asyncio.gather(*map(play, tables))
    return meter.read(moves * len(tables))


async def steadily(tables: Sequence[Table], moves_a_second: float, seconds: float) -> list[float]:
    """At random moments, some table that is ready moves. Return the milliseconds that each move took.

    One that failed, or was never answered, took for ever.
    """
    rng, loop = Random(0), asyncio.get_running_loop()
    due, end = loop.time(), loop.time() + seconds
    moves, last_move = [], {}
    # Or a long collection in this process would count as the server's delay.
    gc.freeze()

    def is_ready(table: Table) -> bool:
        return table.can_move and (table not in last_move or last_move[table].done())

    async def move(table: Table) -> float | None:
        with suppress(OSError, ConnectionClosed, ServerError):
            return await table.move()
        return inf

    while (due := due + rng.expovariate(moves_a_second)) < end:
        await asyncio.sleep(due - loop.time())
        if table := next(filter(is_ready, rng.sample(tables, len(tables))), None):
            moves.append(asyncio.create_task(move(table)))
            last_move[table] = moves[-1]
    return [1000 * took for took in await asyncio.gather(*moves) if took is not None]


async def to_the_end(table: Table, thinking_seconds: float = 0) -> None:
    while not table.is_over:
        await table.wait_for_a_turn()
        await asyncio.sleep(thinking_seconds)
        await table.move()
