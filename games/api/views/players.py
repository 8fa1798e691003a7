from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django_filters.filters import ChoiceFilter, DateFilter
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import ScopedRateThrottle

from accounts.models import User
from games.api import codec, wire
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.streaming import JSON_LINES, JsonLinesRenderer, JsonLinesResponse
from games.api.views.base import Route
from games.api.views.replays import compressed
from games.friends import actions
from games.matches.log.exporting import exports_of
from games.matches.models import Match, Status
from games.matches.queries import listings
from games.matches.queries.history import MatchFilter
from games.matches.refusals import invalid
from games.records.export import Export

_FILTERS = [
    OpenApiParameter(
        name,
        OpenApiTypes.DATE if isinstance(field, DateFilter) else str,
        enum=[value for value, _label in field.extra["choices"]] if isinstance(field, ChoiceFilter) else None,
    )
    for name, field in MatchFilter.get_filters().items()
]


class Me(Route):
    permission_classes = [IsAuthenticated]

    @documented("get_me", ref(wire.Player))
    def get(self, request: Request) -> Response:
        """Whose token or session this is."""
        user = self.user
        return Response(wire.Player(user.username, user.name, user.is_guest, user.is_bot, user.face))


class MyMatches(Route):
    permission_classes = [IsAuthenticated]

    @documented("list_my_matches", page_of(wire.Summary), parameters=[CURSOR, *_FILTERS])
    def get(self, request: Request) -> Response:
        """The caller's matches and invitations, newest first."""
        return _filtered(request, self.user, listings.matches_of(self.user))


@compressed
class MyExport(Route):
    permission_classes = [IsAuthenticated]
    renderer_classes = [codec.Renderer, JsonLinesRenderer]
    throttle_classes = [ScopedRateThrottle]
    throttle_scope = "files"

    @documented("export_my_matches", ref(Export), media_type=JSON_LINES, parameters=_FILTERS)
    def get(self, request: Request) -> StreamingHttpResponse:
        """The caller's finished matches, newest first, one exported file a line. Or the `aborted` ones."""
        status = Status.ABORTED if request.query_params.get("status") == Status.ABORTED else Status.FINISHED
        ended = listings.matches_of(self.user).filter(status=status, seq__gt=0)
        return JsonLinesResponse(exports_of(_narrowed(request, self.user, ended)), "wildcall-matches.ndjson")


class PlayerMatches(Route):
    @documented("list_player_matches", page_of(wire.Summary), parameters=[CURSOR, *_FILTERS])
    def get(self, request: Request, username: str) -> Response:
        """Those of a player's matches that the caller may see, newest first."""
        player = self.player(username)
        return _filtered(request, player, listings.history_of(player, request.user))


class BlockDetail(Route):
    @documented("block_player", None)
    def put(self, request: Request, username: str) -> Response:
        """Hide a player's chat, and stop invitations and joining between the two of you."""
        actions.block(self.user, self.player(username))
        return Response(status=204)

    @documented("unblock_player", None)
    def delete(self, request: Request, username: str) -> Response:
        """Lift a block."""
        actions.unblock(self.user, self.player(username))
        return Response(status=204)


def _filtered(request: Request, player: User, matches: QuerySet[Match]) -> Response:
    wanted = _narrowed(request, player, matches)
    return paginated(request, wanted, "-created_at", lambda page: wire.summaries_of(page, player))


def _narrowed(request: Request, player: User, matches: QuerySet[Match]) -> QuerySet[Match]:
    wanted = MatchFilter(request.query_params, player, matches)
    for name, problems in wanted.errors.items():
        raise invalid(f"`{name}`: {problems[0]}")
    narrowed: QuerySet[Match] = wanted.qs
    return narrowed
