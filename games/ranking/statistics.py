"""Reading statistics: a player's, two players' against each other, and the site's."""

from itertools import groupby
from typing import NamedTuple

import msgspec
from django.db.models import Count, F, Q, QuerySet, Sum

from accounts.models import User
from games.ranking.counting import Counts
from games.ranking.models import Company, Ledger, Performance

_RIVALS = 5


class Stats(Counts, frozen=True):
    """`streak` is the wins since the last loss."""

    streak: int = 0
    best_streak: int = 0


class HeadToHead(NamedTuple):
    """How often a player placed ahead of and behind ``opponent``."""

    opponent: User
    matches: int
    ahead: int
    behind: int


class SiteFigures(msgspec.Struct):
    """`totals` adds up people's seats, so a match between two people counts twice in it."""

    players: int
    matches: int
    totals: Counts


def sum_of(performances: QuerySet[Performance]) -> Counts:
    sums = performances.aggregate(
        **{f"all_{name}": Sum(name, default=0) for name in Counts.__struct_fields__}
    )
    return Counts(*sums.values())


def of_player(player: User, company: Company | None = None) -> Stats:
    played = player.performances.filter(company=company) if company else player.performances.all()
    outcomes = played.order_by("order").values_list("wins", flat=True)
    runs = [won * len(list(run)) for won, run in groupby(outcomes)] or [0]
    return Stats(**msgspec.structs.asdict(sum_of(played)), streak=runs[-1], best_streak=max(runs))


def rivals_of(player: User) -> list[HeadToHead]:
    """The most frequent opponents in ranked matches, which are public."""
    return _head_to_head(player, Q(company=Company.RANKED))


def between(player: User, other: User) -> HeadToHead | None:
    """Over every match that the two shared, so only for their own eyes."""
    return next(iter(_head_to_head(player, Q(result__performances__player=other))), None)


def of_site() -> SiteFigures:
    ledger = Ledger.objects.first() or Ledger()
    players = User.objects.filter(is_guest=False, is_active=True).count()
    return SiteFigures(players, ledger.results, msgspec.convert(ledger.totals, Counts))


def _head_to_head(player: User, condition: Q) -> list[HeadToHead]:
    meetings = player.performances.filter(condition).annotate(
        opponent=F("result__performances__player"), their_place=F("result__performances__place")
    )
    records = list(
        meetings.exclude(opponent=player.pk)
        .values("opponent")
        .annotate(
            met=Count("pk"),
            ahead=Count("pk", filter=Q(place__lt=F("their_place"))),
            behind=Count("pk", filter=Q(place__gt=F("their_place"))),
        )
        .order_by("-met", "opponent")
        .values_list("opponent", "met", "ahead", "behind")[:_RIVALS]
    )
    opponents = User.objects.in_bulk([record[0] for record in records])
    return [HeadToHead(opponents[opponent], *counts) for opponent, *counts in records]
