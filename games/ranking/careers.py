"""Each player's running totals, so that a profile need not add up every match. Hold the ledger's lock."""

from collections import defaultdict

import msgspec
from django.db.models import QuerySet

from accounts.models import User
from games.ranking.counting import Counts
from games.ranking.models import Career, Performance
from games.ranking.statistics import Stats

_BATCH = 500


def extend(performances: QuerySet[Performance]) -> None:
    """Add ``performances``, which must be later than all that their players' careers hold."""
    stats: dict[tuple[int, str, str], Stats] = defaultdict(Stats)
    for career in Career.objects.filter(player__in=performances.values("player")):
        stats[career.player_id, career.edition, career.company] = msgspec.convert(career.stats, Stats)
    rows = performances.order_by("order").values_list(
        "player", "edition", "company", *Counts.__struct_fields__
    )
    for player, edition, company, *counts in rows.iterator():
        for key in ((player, edition, Career.ANY_COMPANY), (player, edition, company)):
            stats[key] = _after(stats[key], Counts(*counts))
    Career.objects.bulk_create(
        (
            Career(player_id=player, edition=edition, company=company, stats=msgspec.to_builtins(totals))
            for (player, edition, company), totals in stats.items()
        ),
        batch_size=_BATCH,
        update_conflicts=True,
        unique_fields=["player", "company", "edition"],
        update_fields=["stats"],
    )


def recount(players: QuerySet[User]) -> None:
    Career.objects.filter(player__in=players).delete()
    extend(Performance.objects.filter(player__in=players))


def _after(stats: Stats, counts: Counts) -> Stats:
    # Someone who was replaced has neither won nor lost.
    streak = stats.streak + counts.wins if counts.wins == counts.matches else 0
    sums = msgspec.structs.asdict(stats.plus(counts))
    return Stats(**sums, streak=streak, best_streak=max(streak, stats.best_streak))
