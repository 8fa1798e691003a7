from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from games.api import inputs, wire
from games.api.views.base import Route
from games.matches import log, writer

EVENTS_PER_PAGE = 1000


class MatchDetail(Route):
    def get(self, request: Request, match_id: str) -> Response:
        return Response(wire.match_for(self.viewer(match_id)))


class Commands(Route):
    def post(self, request: Request, match_id: str) -> Response:
        viewer = self.viewer(match_id)
        head = writer.submit(viewer, *inputs.read_command(request.data))
        return Response(wire.match_for(viewer, head))


class Events(Route):
    def get(self, request: Request, match_id: str) -> Response:
        viewer, after = self.viewer(match_id), self.query(inputs.After).after
        upto = min(after + EVENTS_PER_PAGE, viewer.match.seq)
        events = [wire.event_for(viewer.seat, entry) for entry in log.read(match_id, after, upto)]
        following = replace_query_param(request.build_absolute_uri(), "after", upto)
        return Response({"results": events, "next": following if upto < viewer.match.seq else None})
