"""Whether a move gets dearer, or a process larger, as matches grow long and many."""

import asyncio
from functools import partial

from benchmarks.moves import loads
from benchmarks.moves.clients import SEATS
from benchmarks.moves.meter import TURNS, Cost, compare
from benchmarks.moves.site import Site, a_few_at_a_time

_MANY_TABLES, _FEW_TABLES = 500, 50
_LONG_MATCH_MOVES = 5000
_MATCHES, _MATCHES_TO_WARM_UP = 1000, 400
# Long enough for every socket to have a heartbeat.
_IDLE_SECONDS = 17


async def many_tables(large: Site, small: Site, seconds: float) -> dict[str, float]:
    """Both sites have as many moves under way, so that only the number of tables differs.

    ``large`` must have had no sockets yet, since memory once freed would be used again unseen.
    """
    many, few = await asyncio.gather(large.new_tables(_MANY_TABLES), small.new_tables(_FEW_TABLES))
    before = large.web_kilobytes()
    async with large.connected(many), small.connected(few):
        await asyncio.sleep(_IDLE_SECONDS)
        growth = large.web_kilobytes() - before
        of_many, of_few = await compare(
            partial(loads.flat_out, large, many, seconds / TURNS, at_once=len(few)),
            partial(loads.flat_out, small, few, seconds / TURNS),
        )
    return {"kb_a_socket": growth / (SEATS * len(many)), "many_tables_ratio": of_many.cpu_ms / of_few.cpu_ms}


async def long_matches(site: Site) -> dict[str, float]:
    """The hundred moves around the 50th of new matches, against those after the 5,000th of old ones."""

    async def first_moves() -> Cost:
        async with site.connected(new := await site.new_tables(len(old))):
            return await loads.so_many_moves(site, new, 100)

    async with site.connected(old := await site.new_tables(3)):
        await loads.so_many_moves(site, old, _LONG_MATCH_MOVES)
        late, early = await compare(partial(loads.so_many_moves, site, old, 100), first_moves)
    return {"long_match_ratio": late.cpu_ms / early.cpu_ms}


async def finished_matches(site: Site) -> dict[str, float]:
    async def play_one() -> None:
        table = await site.new_table(people=2, rules={"target": 0, "hand_size": 3})
        async with site.connected([table]):
            await loads.to_the_end(table)

    async def size_after(matches: int) -> float:
        await a_few_at_a_time((play_one() for _ in range(matches)), at_once=30)
        return site.web_kilobytes() / 1000

    warm = await size_after(_MATCHES_TO_WARM_UP)
    return {"web_mb": warm, "growth_mb": await size_after(_MATCHES) - warm}
