"""Who plays with someone, and who against them. Partners sit opposite each other."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from games.matches.models import Match, Seat
from games.matches.queries.seat_names import seat_names


class LineUp(NamedTuple):
    """The names of the other seats, less those that are open."""

    partner: str | None
    opponents: list[str]


def line_up(match: Match, mine: Seat | None) -> LineUp:
    named = zip(match.seats.all(), seat_names(match), strict=True)
    others = {seat.number: name for seat, name in named if seat != mine and not seat.is_open}
    partner = others.pop((mine.number + 2) % 4, None) if mine and match.rules.teams else None
    return LineUp(partner, list(others.values()))


def opponents_of(player: User) -> QuerySet[Seat]:
    """Narrow this to matches that ``player`` is in."""
    opposite = Seat.objects.filter(
        match=OuterRef("match"),
        player=player,
        number=(OuterRef("number") + 2) % 4,
        match__options__teams=True,
    )
    return Seat.objects.exclude(player=player).exclude(Exists(opposite))
