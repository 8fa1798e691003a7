from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, ranked_wire
from games.api.pagination import page_after
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.ranking import standings, statistics
from games.ranking.models import Pool


class Leaderboard(Route):
    @documented("get_leaderboard", ref(ranked_wire.Leaderboard), query=inputs.LadderPage)
    def get(self, request: Request, slug: str) -> Response:
        """A pool's standings, less the first `after` rows, with the caller's own as `me`."""
        pool, wanted = _pool(slug), self.query(inputs.LadderPage)
        page, has_more = standings.leaderboard(pool, wanted.against_bots, wanted.after)
        mine = standings.standing_of(self.visitor, pool, wanted.against_bots)
        following = page_after(request, wanted.after + len(page))
        return Response(
            ranked_wire.Leaderboard(
                results=[ranked_wire.standing_of(standing) for standing in page],
                next=following if has_more else None,
                me=ranked_wire.standing_of(mine) if mine else None,
            )
        )


class Profile(Route):
    @documented("get_player", ref(ranked_wire.Profile), query=inputs.StatsFilter)
    def get(self, request: Request, username: str) -> Response:
        """A player's ratings, and statistics from their finished matches of one edition."""
        wanted = self.query(inputs.StatsFilter)
        return Response(
            ranked_wire.profile_of(self.player(username), self.visitor, wanted.company, wanted.edition)
        )


class RatingHistory(Route):
    @documented("get_rating_history", page_of(ranked_wire.RatingPoint), query=inputs.Ladder)
    def get(self, request: Request, username: str, slug: str) -> Response:
        """A player's rating after each of their latest 200 matches in a pool, oldest first."""
        against_bots = self.query(inputs.Ladder).against_bots
        rating = self.player(username).ratings.filter(pool=_pool(slug), against_bots=against_bots).first()
        points = standings.history(rating) if rating else []
        return Response({"results": [ranked_wire.RatingPoint(*point) for point in points], "next": None})


class MatchRatings(Route):
    @documented("get_match_ratings", ref(ranked_wire.MatchRatings))
    def get(self, request: Request, match_id: str) -> Response:
        """What a match did to its players' ratings. It is `pending` until just after the end."""
        return Response(ranked_wire.ratings_of(self.viewer(match_id).match))


class SiteStats(Route):
    @documented("get_site_stats", ref(statistics.SiteFigures), query=inputs.OfEdition)
    def get(self, request: Request) -> Response:
        """Figures for the whole site, in one edition."""
        return Response(statistics.of_site(self.query(inputs.OfEdition).edition))


def _pool(slug: str) -> Pool:
    if (pool := Pool.objects.filter(slug=slug).first()) is None:
        raise NotFound(_("There is no such pool."))
    return pool
