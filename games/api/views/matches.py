from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.pagination import page_after
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.matches import log
from games.matches.live import presence
from games.matches.log import writer
from games.matches.queries.access import note_polling
from games.records.entries import as_seen_by

EVENTS_PER_PAGE = 1000


class MatchDetail(Route):
    @documented("get_match", ref(wire.Match))
    def get(self, request: Request, match_id: str) -> Response:
        """The match as the caller may see it, with every move that they may make."""
        note_polling(viewer := self.viewer(match_id))
        return Response(wire.match_for(viewer))


class Commands(Route):
    @documented("send_command", ref(wire.Match), body=ref("Command"))
    def post(self, request: Request, match_id: str) -> Response:
        """Make a move. Repeating an accepted `id` changes nothing and returns the first answer."""
        viewer = self.viewer(match_id)
        head = writer.submit(inputs.read_command(viewer, request.data))
        presence.note_seen(viewer, head.seq)
        return Response(wire.match_for(viewer, head))


class Events(Route):
    @documented("list_events", page_of("Event"), query=inputs.After)
    def get(self, request: Request, match_id: str) -> Response:
        """The events after a seq, as the caller may see them."""
        viewer, after = self.viewer(match_id), self.query(inputs.After).after
        note_polling(viewer)
        upto = min(after + EVENTS_PER_PAGE, viewer.match.seq)
        events = [as_seen_by(viewer.seat_at(entry.seq), entry) for entry in log.read(match_id, after, upto)]
        following = page_after(request, upto)
        return Response({"results": events, "next": following if upto < viewer.match.seq else None})
