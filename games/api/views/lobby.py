from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.matches.lobby import creating, hosting, rematches, seating
from games.matches.queries import listings
from games.matches.queries.access import require_may_ask_to_join
from games.ranking import challenges


class Matches(Route):
    throttle_scope = "new_matches"

    @documented("list_open_tables", page_of(wire.Summary), parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """Public tables with an open seat, newest first."""
        tables = listings.open_tables(self.visitor)
        return paginated(request, tables, "-created_at", lambda page: wire.summaries_of(page, None))

    @documented("create_match", ref(wire.Match), status=201, body=ref(inputs.NewMatch))
    def post(self, request: Request) -> Response:
        """Make a table, with the caller in seat 0. Against bots alone, it starts at once.

        With `pool` it is a rated challenge to the named `opponents`, and the pool settles all else.
        """
        wanted = inputs.read_new_match(request.data)
        if wanted.pool is None:
            opponents = [opponent.seat(self.user) for opponent in wanted.opponents]
            match = creating.create_match(self.user, wanted.settings(), opponents)
        else:
            names = [opponent.name() for opponent in wanted.opponents]
            match = challenges.challenge(self.user, challenges.open_pool(wanted.pool), names)
        return Response(wire.match_for(self.viewer(match.id)), 201)


class Join(Route):
    @documented("join_match", ref(wire.Match))
    def post(self, request: Request, match_id: str) -> Response:
        """Accept an invitation, or take an open seat."""
        require_may_ask_to_join(match_id, self.user)
        seating.join(match_id, self.user)
        return Response(wire.match_for(self.viewer(match_id)))


class Leave(Route):
    @documented("leave_match", None)
    def post(self, request: Request, match_id: str) -> Response:
        """Before the start, give up a seat or decline an invitation."""
        seating.leave(self.viewer(match_id).match.id, self.user)
        return Response(status=204)


class Invitations(Route):
    @documented("invite_to_match", ref(wire.Match), body=ref(inputs.NewInvitation))
    def post(self, request: Request, match_id: str) -> Response:
        """As the host, invite a player to an open seat, or to one more."""
        hosting.invite(self.viewer(match_id).match.id, self.user, self.body(inputs.NewInvitation).player)
        return Response(wire.match_for(self.viewer(match_id)))


class Start(Route):
    @documented("start_match", ref(wire.Match))
    def post(self, request: Request, match_id: str) -> Response:
        """As the host, start with those who are seated."""
        hosting.start(self.viewer(match_id).match.id, self.user)
        return Response(wire.match_for(self.viewer(match_id)))


class Rematch(Route):
    throttle_scope = "new_matches"

    @documented("get_rematch", ref(rematches.RematchOffer))
    def get(self, request: Request, match_id: str) -> Response:
        """Whether a rematch is on offer, and whether it has a seat for you."""
        return Response(rematches.offer_for(self.viewer(match_id)))

    @documented("rematch", ref(wire.Match), query=inputs.RematchWish)
    def post(self, request: Request, match_id: str) -> Response:
        """Offer the same table again, or accept. Returns the new match, which `to_change` keeps waiting."""
        previous, to_change = self.viewer(match_id).match, self.query(inputs.RematchWish).to_change
        match = rematches.offer_or_accept(previous.id, self.user, to_change=to_change)
        return Response(wire.match_for(self.viewer(match.id)))
