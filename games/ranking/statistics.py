"""Reading statistics: a player's, two players' against each other, and the site's.

Each is of one edition, since a point, a bluff or a win means something else in the next.
"""

from collections import defaultdict
from typing import NamedTuple

import msgspec
from django.db.models import Exists, F, OuterRef, QuerySet, Subquery, Sum

from accounts.models import User
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION
from games.matches.models import Match
from games.matches.queries.access import visible_to, with_seats
from games.matches.queries.teams import opponents_of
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


class EditionTotals(msgspec.Struct):
    matches: int = 0
    counts: Counts = Counts()


class SiteFigures(msgspec.Struct):
    """All but `players` are of one edition. `totals` adds up people's seats, so a duel counts twice in it."""

    players: int
    matches: int
    totals: Counts


def totals_of(edition: str) -> EditionTotals:
    """Added up afresh from every performance."""
    performances = Performance.objects.filter(edition=edition)
    return EditionTotals(performances.values("result").distinct().count(), sum_of(performances))


def sum_of(performances: QuerySet[Performance]) -> Counts:
    sums = performances.aggregate(
        **{f"all_{name}": Sum(name, default=0) for name in Counts.__struct_fields__}
    )
    return Counts(*sums.values())


def of_player(player: User, company: Company | None = None, edition: str = DEFAULT_EDITION) -> Stats:
    career = player.careers.filter(company=company or Career.ANY_COMPANY, edition=edition).first()
    return msgspec.convert(career.stats, Stats) if career else Stats()


def editions_played(player: User | None = None) -> list[str]:
    """Those in which ``player``, or else anyone, has finished a match."""
    played = set(player.careers.values_list("edition", flat=True) if player else _ledger().totals)
    return [edition for edition in EDITIONS if edition in played]


def latest_matches(player: User, visitor: object, count: int) -> list[Match]:
    """Finished ones that ``visitor`` may see, newest first."""
    visible = Match.objects.filter(visible_to(visitor), pk=OuterRef("result__match"))
    latest = player.performances.filter(Exists(visible)).order_by("-order")
    match_ids = list(latest.values_list("result__match", flat=True)[:count])
    return list(map(with_seats().in_bulk(match_ids).__getitem__, match_ids))


def rivals_of(player: User, edition: str = DEFAULT_EDITION) -> list[HeadToHead]:
    """The most frequent opponents in the latest ranked matches, which are public and have no partners."""
    ranked = player.performances.filter(company=Company.RANKED, edition=edition)
    latest = ranked.order_by("-order")[:_RIVALS_FROM_LATEST]
    others = Performance.objects.filter(result__in=latest.values("result")).exclude(player=player)
    return _head_to_head(player, others)


def between(player: User, other: User, edition: str = DEFAULT_EDITION) -> HeadToHead | None:
    """Over every match that the two played against each other, so only for their own eyes."""
    opposed = opponents_of(player).filter(match=OuterRef("result__match"), player=other)
    shared = other.performances.filter(
        Exists(opposed), edition=edition, order__in=player.performances.values("order")
    )
    return next(iter(_head_to_head(player, shared)), None)


def of_site(edition: str = DEFAULT_EDITION) -> SiteFigures:
    totals = msgspec.convert(_ledger().totals.get(edition, {}), EditionTotals)
    players = User.objects.filter(is_guest=False, is_active=True).count()
    return SiteFigures(players, totals.matches, totals.counts)


def _ledger() -> Ledger:
    return Ledger.objects.first() or Ledger()


def _head_to_head(player: User, others: QuerySet[Performance]) -> list[HeadToHead]:
    own_place = player.performances.filter(order=OuterRef("order")).values("place")
    margins = defaultdict(list)
    for opponent, margin in others.values_list("player", F("place") - Subquery(own_place)):
        if margin is not None:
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
