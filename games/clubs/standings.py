"""Season tables. The current one is added up when asked for, and a past one is kept."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Prefetch, QuerySet, Sum

from accounts.models import User
from games.clubs import access
from games.clubs.models import Club, Placing, Score, Season


class Standing(NamedTuple):
    player: User
    place: int
    points: float
    matches: int


def current_season(club: Club) -> Season:
    return club.seasons.get(is_over=False)


def past_seasons(club: Club) -> QuerySet[Season]:
    """The latest first, each with its ``champions``."""
    firsts = Placing.objects.filter(place=1).select_related("player").order_by("pk")
    seasons = club.seasons.filter(is_over=True).order_by("-number")
    return seasons.prefetch_related(Prefetch("placings", firsts, to_attr="champions"))  # type: ignore[no-redef]


def table_of(season: Season) -> list[Standing]:
    if not season.is_over:
        return added_up(season, access.members_of(season.club))
    placings = season.placings.select_related("player").order_by("place", "matches", "player")
    return [Standing(row.player, row.place, row.points, row.matches) for row in placings if row.place]


def added_up(season: Season, people: QuerySet[User]) -> list[Standing]:
    """Those of ``people`` who have played. Points that look equal are equal, and share a place."""
    scores = _scores_in(season).filter(player__in=people)
    sums = scores.values_list("player").annotate(Sum("points"), Count("pk"))
    totals = [(player, round(points, 1), matches) for player, points, matches in sums]
    totals.sort(key=lambda total: (-total[1], total[2], total[0]))
    players = User.objects.in_bulk([player for player, _points, _matches in totals])
    places = _first_positions(points for _player, points, _matches in totals)
    return [Standing(players[player], places[points], points, matches) for player, points, matches in totals]


def _scores_in(season: Season) -> QuerySet[Score]:
    scores = Score.objects.filter(origin=season.club.origin_id, at__gte=season.starts_at)
    return scores.filter(at__lt=season.ends_at) if season.ends_at else scores


def _first_positions(values: Iterable[float]) -> dict[float, int]:
    positions: dict[float, int] = {}
    for position, value in enumerate(values, start=1):
        positions.setdefault(value, position)
    return positions
