"""Keeping places in the ranked queues, for many sockets at once."""

from collections.abc import Collection

from games.api import ranked_wire
from games.ranking import queue


def keep(wanted: Collection[tuple[int, str]]) -> dict[tuple[int, str], ranked_wire.Ticket]:
    """By player's id and pool's slug, for those who are in that queue."""
    tickets = queue.keep(wanted)
    pools = {pool: ranked_wire.pool_of(pool) for pool in {ticket.pool for ticket in tickets}}
    return {
        (ticket.player_id, ticket.pool.slug): ranked_wire.ticket_of(ticket, pools[ticket.pool])
        for ticket in tickets
    }
