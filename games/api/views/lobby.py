from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.views.base import Route
from games.matches.lobby import creating, hosting, seating
from games.matches.models import Match, Status


class Matches(Route):
    def post(self, request: Request) -> Response:
        wanted = self.body(inputs.NewMatch)
        opponents = [opponent.seat(self.user) for opponent in wanted.opponents]
        match = creating.create_match(self.user, wanted.settings(), opponents)
        return Response(wire.match_for(self.viewer(match.id)), 201)


class Join(Route):
    def post(self, request: Request, match_id: str) -> Response:
        # An id cannot be guessed, so for an open seat it serves as the invitation.
        if not Match.objects.filter(
            pk=match_id, status=Status.WAITING, seats__player=None, seats__bot=""
        ).exists():
            self.viewer(match_id)
        seating.join(match_id, self.user)
        return Response(wire.match_for(self.viewer(match_id)))


class Leave(Route):
    def post(self, request: Request, match_id: str) -> Response:
        seating.leave(self.viewer(match_id).match.id, self.user)
        return Response(status=204)


class Start(Route):
    def post(self, request: Request, match_id: str) -> Response:
        hosting.start(self.viewer(match_id).match.id, self.user)
        return Response(wire.match_for(self.viewer(match_id)))


class Rematch(Route):
    def post(self, request: Request, match_id: str) -> Response:
        match = creating.rematch(self.viewer(match_id).match.id, self.user)
        return Response(wire.match_for(self.viewer(match.id)))
