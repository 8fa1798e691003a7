from datetime import datetime

from django.utils import timezone
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.matches.clock import stand_ins


class Absence(Struct):
    """``seat`` and ``replaceable_at`` are null unless the caller is kept waiting by someone who has gone."""

    seat: int | None
    replaceable_at: datetime | None
    now: datetime


class StandIn(Route):
    @documented("get_absence", ref(Absence))
    def get(self, request: Request, match_id: str) -> Response:
        """At a table with no clock: who is away on their turn, and from when a stand-in can be asked for."""
        seat, replaceable_at = stand_ins.absence_for(self.viewer(match_id)) or (None, None)
        return Response(Absence(seat, replaceable_at, timezone.now()))

    @documented("ask_for_stand_in", ref(wire.Match), body=ref(inputs.NewStandIn))
    def post(self, request: Request, match_id: str) -> Response:
        """Have a bot play that seat until its player takes it back."""
        viewer = self.viewer(match_id)
        return Response(wire.match_for(viewer, stand_ins.ask_for(viewer, self.body(inputs.NewStandIn).seat)))
