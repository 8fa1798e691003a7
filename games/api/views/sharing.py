from django.urls import reverse
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import links
from games.api import inputs, replays
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.api.views.replays import compressed
from games.matches import models, sharing


class ReplayLink(Struct):
    """Both are null while the replay is not shared. ``url`` is a page, and ``key`` is for `shared/KEY/`."""

    key: str | None
    url: str | None


class Share(Route):
    throttle_scope = "chat"

    @documented("get_replay_link", ref(ReplayLink))
    def get(self, request: Request, match_id: str) -> Response:
        """The link by which anyone can watch the replay of a match that the caller plays or played."""
        return self._answer(sharing.link_of(self.viewer(match_id)))

    @documented("share_replay", ref(ReplayLink))
    def put(self, request: Request, match_id: str) -> Response:
        """Make the link, unless there is one."""
        return self._answer(sharing.share(self.viewer(match_id)))

    @documented("withdraw_replay_link", ref(ReplayLink))
    def delete(self, request: Request, match_id: str) -> Response:
        """End the link for good, whichever player made it."""
        sharing.withdraw(self.viewer(match_id))
        return self._answer(None)

    def _answer(self, link: models.ReplayLink | None) -> Response:
        if link is None:
            return Response(ReplayLink(None, None))
        url = links.absolute(reverse("shared_replay", args=[link.key]), self.request)
        return Response(ReplayLink(link.key, url))


@compressed
class SharedTimeline(Route):
    @documented("get_shared_timeline", ref(replays.Timeline), query=inputs.PointOfView)
    def get(self, request: Request, key: str) -> Response:
        """The timeline behind a shared link: a spectator's, and any seat's once the match has ended."""
        timeline = replays.timeline_of(sharing.viewer_by_link(key), self.query(inputs.PointOfView).seat)
        # Its id would be enough to take an open seat there.
        timeline.table.rematch = None
        return Response(timeline)
