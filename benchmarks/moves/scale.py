"""Whether a move gets dearer, or a process larger, as matches grow long and many."""

import asyncio
from statistics import mean

from benchmarks.moves import loads
from benchmarks.moves.clients import SEATS
from benchmarks.moves.site import Site, a_few_at_a_time

_MANY_TABLES, _FEW_TABLES = 500, 50
_LONG_MATCH_MOVES = 5000
_MATCHES = 1000
_REPEATS = 4
# Long enough for every socket to have a heartbeat.
_IDLE_SECONDS = 20


async def many_tables(site: Site, seconds: float) -> dict[str, float]:
    """On a site that has had no sockets yet, since memory once freed would be used again unseen."""
    tables = await site.new_tables(_MANY_TABLES)
    before = site.web_kilobytes()
    async with site.connected(tables):
        await asyncio.sleep(_IDLE_SECONDS)
        growth = site.web_kilobytes() - before
        many = await loads.flat_out(site, tables, seconds)
    async with site.connected(tables[:_FEW_TABLES]):
        few = await loads.flat_out(site, tables[:_FEW_TABLES], seconds)
    return {"kb_a_socket": growth / (SEATS * len(tables)), "many_tables_ratio": many.cpu_ms / few.cpu_ms}


async def long_matches(site: Site) -> dict[str, float]:
    """Old tables take turns with new ones, which make their first hundred moves."""
    old, early, late = await site.new_tables(5), [], []
    async with site.connected(old):
        await loads.so_many_moves(site, old, _LONG_MATCH_MOVES)
        for _ in range(_REPEATS):
            async with site.connected(new := await site.new_tables(len(old))):
                early.append((await loads.so_many_moves(site, new, 100)).cpu_ms)
                late.append((await loads.so_many_moves(site, old, 100)).cpu_ms)
    return {"long_match_ratio": mean(late) / mean(early)}


async def finished_matches(site: Site) -> dict[str, float]:
    async def play_one() -> None:
        table = await site.new_table(people=2, rules={"target": 0, "hand_size": 3})
        async with site.connected([table]):
            await loads.to_the_end(table)

    async def size_after(matches: int) -> float:
        await a_few_at_a_time((play_one() for _ in range(matches)), at_once=30)
        return site.web_kilobytes()

    # First every cache, pool and thread comes into being.
    warm = await size_after(_MATCHES // 2)
    return {"growth_mb": (await size_after(_MATCHES) - warm) / 1000, "web_mb": warm / 1000}
