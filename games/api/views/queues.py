from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import ranked_wire
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.ranking import matchmaking, queue
from games.ranking.models import Pool, Ticket


class Pools(Route):
    @documented("list_pools", page_of(ranked_wire.Pool))
    def get(self, request: Request) -> Response:
        """The ranked queues that are open."""
        pools = Pool.objects.filter(is_open=True)
        return Response({"results": [ranked_wire.pool_of(pool) for pool in pools], "next": None})


class TicketRoute(Route):
    permission_classes = [IsAuthenticated]

    def pool(self, slug: str) -> Pool:
        if (pool := Pool.objects.filter(slug=slug, is_open=True).first()) is None:
            raise NotFound(_("There is no such pool."))
        return pool

    def ticket(self, slug: str) -> Ticket:
        if (ticket := queue.ticket_of(self.pool(slug), self.user)) is None:
            raise NotFound(_("You are not in this queue."))
        return ticket


class MyTicket(TicketRoute):
    throttle_scope = "new_matches"

    @documented("join_queue", ref(ranked_wire.Ticket))
    def post(self, request: Request, slug: str) -> Response:
        """Join the queue. Joining again keeps the place."""
        return Response(ranked_wire.ticket_of(queue.join(self.pool(slug), self.user)))

    @documented("get_ticket", ref(ranked_wire.Ticket))
    def get(self, request: Request, slug: str) -> Response:
        """Ask until `match` is set. A live ticket lapses if it is not asked for in 20 seconds."""
        return Response(ranked_wire.ticket_of(self.ticket(slug)))

    @documented("leave_queue", None)
    def delete(self, request: Request, slug: str) -> Response:
        """Leave the queue, unless already seated."""
        queue.leave(self.pool(slug), self.user)
        return Response(status=204)


class PlayBots(TicketRoute):
    @documented("play_pool_against_bots", ref(ranked_wire.Ticket))
    def post(self, request: Request, slug: str) -> Response:
        """Once `bots_offered`, play house bots instead. The match counts on a ladder of its own."""
        matchmaking.seat_with_bots(self.ticket(slug))
        return Response(ranked_wire.ticket_of(self.ticket(slug)))
