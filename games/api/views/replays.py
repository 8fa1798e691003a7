from functools import partial
from io import BytesIO

from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, replays, wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.matches.log.exporting import export_of
from games.records.export import Export
from games.records.json_text import MAX_BYTES

compressed = method_decorator(gzip_page, name="dispatch")


class Replay(Route):
    @documented("get_position", ref(wire.Match), query=inputs.Moment)
    def get(self, request: Request, match_id: str) -> Response:
        """The match after event `seq`. Once it has ended, `view.hands` and any `seat` are open."""
        viewer, wanted = self.viewer(match_id), self.query(inputs.Moment)
        return Response(replays.position(viewer, wanted.seq, wanted.seat))


@compressed
class Timeline(Route):
    @documented("get_timeline", ref(replays.Timeline), query=inputs.PointOfView)
    def get(self, request: Request, match_id: str) -> Response:
        """Every move so far, each with the changes that it made to the view."""
        return Response(replays.timeline_of(self.viewer(match_id), self.query(inputs.PointOfView).seat))


@compressed
class ExportFile(Route):
    @documented("export_match", ref(Export))
    def get(self, request: Request, match_id: str) -> Response:
        """A match that has ended, as one file for `wildcall verify` or the replay viewer."""
        disposition = f'attachment; filename="wildcall-{match_id}.json"'
        return Response(export_of(self.viewer(match_id).match), headers={"Content-Disposition": disposition})


@compressed
class FileTimeline(Route):
    # The answer is the same for everyone, and a session's CSRF check would use up the body.
    authentication_classes = []
    permission_classes = [AllowAny]
    throttle_scope = "files"
    max_body_bytes = MAX_BYTES

    @documented("replay_file", ref(replays.Timeline), body=ref(Export), query=inputs.PointOfView)
    def post(self, request: Request) -> Response:
        """Verify an exported match and return its timeline. Nothing is stored."""
        # Read as bytes, since a re-saved file need not be UTF-8.
        read = partial((request.stream or BytesIO()).read, MAX_BYTES + 1)
        return Response(replays.timeline_of_file(read, self.query(inputs.PointOfView).seat))
