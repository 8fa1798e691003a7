from django.core.cache import cache
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.schema import documented, ref
from games.api.views.base import Route
from games.matches import log
from games.matches.models import Match
from games.matches.refusals import RefusedError, TableRefusal
from games.records.highlights import Highlight, highlights_of

# Everyone at the table asks at once, and few ask later.
_KEPT_SECONDS = 600


class Highlights(Struct):
    highlights: list[Highlight]


class MatchHighlights(Route):
    @documented("get_highlights", ref(Highlights))
    def get(self, request: Request, match_id: str) -> Response:
        """Up to three things that stood out in a match that has ended."""
        return Response(highlights_at(self.viewer(match_id).match))


def highlights_at(match: Match) -> Highlights | None:
    if not match.has_ended:
        raise RefusedError(TableRefusal.NOT_FINISHED)
    return cache.get_or_set(f"highlights:{match.id}:{match.seq}", lambda: _worked_out(match), _KEPT_SECONDS)


def _worked_out(match: Match) -> Highlights:
    return Highlights(highlights_of(entry.event for entry in log.read(match.id, upto=match.seq)))
