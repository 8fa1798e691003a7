"""Reading statistics: a player's, two players' against each other, and the site's."""

from collections import defaultdict
from typing import NamedTuple

import msgspec
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery, Sum

from accounts.models import User
from games.matches.access import visible_to, with_seats
from games.matches.models import Match
from games.matches.sides import opponents_of
from games.ranking.counting import Counts
from games.ranking.models import Career, Company, Ledger, Performance

_RIVALS = 5
_RIVALS_FROM_LATEST = 200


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
    career = player.careers.filter(company=company or Career.ANY_COMPANY).first()
    return msgspec.convert(career.stats, Stats) if career else Stats()


def latest_matches(player: User, visitor: object, count: int) -> list[Match]:
    """Finished ones that ``visitor`` may see, newest first."""
    visible = Match.objects.filter(visible_to(visitor), pk=OuterRef("result__match"))
    latest = player.performances.filter(Exists(visible)).order_by("-order")
    match_ids = list(latest.values_list("result__match", flat=True)[:count])
    return list(map(with_seats().in_bulk(match_ids).__getitem__, match_ids))


def rivals_of(player: User) -> list[HeadToHead]:
    """The most frequent opponents in the latest ranked matches, which are public and have no partners."""
    latest = player.performances.filter(company=Company.RANKED).order_by("-order")[:_RIVALS_FROM_LATEST]
    others = Performance.objects.filter(result__in=latest.values("result")).exclude(player=player)
    return _head_to_head(player, others)


def between(player: User, other: User) -> HeadToHead | None:
    """Over every match that the two played against each other, so only for their own eyes."""
    opposed = opponents_of(player).filter(match=OuterRef("result__match"), player=other)
    shared = other.performances.filter(Exists(opposed), order__in=player.performances.values("order"))
    return next(iter(_head_to_head(player, shared)), None)


def of_site() -> SiteFigures:
    ledger = Ledger.objects.first() or Ledger()
    players = User.objects.filter(is_guest=False, is_active=True).count()
    return SiteFigures(players, ledger.results, msgspec.convert(ledger.totals, Counts))


def _head_to_head(player: User, others: QuerySet[Performance]) -> list[HeadToHead]:
    own_place = player.performances.filter(order=OuterRef("order")).values("place")
    margins = defaultdict(list)
    for opponent, margin in others.values_list("player", F("place") - Subquery(own_place)):
        margins[opponent].append(margin)
    most_met = sorted(margins, key=lambda opponent: (-len(margins[opponent]), opponent))[:_RIVALS]
    opponents = User.objects.in_bulk(most_met)
    return [
        HeadToHead(
            opponents[opponent],
            matches=len(margins[opponent]),
            ahead=sum(margin > 0 for margin in margins[opponent]),
            behind=sum(margin < 0 for margin in margins[opponent]),
        )
        for opponent in most_met
    ]
