"""Each player's running totals, so that a profile need not add up every match. Hold the ledger's lock."""

from collections import defaultdict
from operator import add

import msgspec
from django.db.models import QuerySet

from accounts.models import User
from games.ranking.counting import Counts
from games.ranking.models import Career, Performance
from games.ranking.statistics import Stats

_BATCH = 500


def extend(performances: QuerySet[Performance]) -> None:
    """Add ``performances``, which must be later than all that their players' careers hold."""
    stats: dict[tuple[int, str], Stats] = defaultdict(Stats)
    for career in Career.objects.filter(player__in=performances.values("player")):
        stats[career.player_id, career.company] = msgspec.convert(career.stats, Stats)
    rows = performances.order_by("order").values_list("player", "company", *Counts.__struct_fields__)
    for player, company, *counts in rows.iterator():
        for key in ((player, Career.ANY_COMPANY), (player, company)):
            stats[key] = _after(stats[key], Counts(*counts))
    Career.objects.bulk_create(
        (
            Career(player_id=player, company=company, stats=msgspec.to_builtins(totals))
            for (player, company), totals in stats.items()
        ),
        batch_size=_BATCH,
        update_conflicts=True,
        unique_fields=["player", "company"],
        update_fields=["stats"],
    )


def recount(players: QuerySet[User]) -> None:
    Career.objects.filter(player__in=players).delete()
    extend(Performance.objects.filter(player__in=players))


def _after(stats: Stats, counts: Counts) -> Stats:
    streak = stats.streak + 1 if counts.wins else 0
    # `Stats` begins with the fields of `Counts`, and `map` stops with the shorter.
    sums = map(add, msgspec.structs.astuple(stats), msgspec.structs.astuple(counts))
    return msgspec.structs.replace(Stats(*sums), streak=streak, best_streak=max(streak, stats.best_streak))
