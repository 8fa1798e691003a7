"""Reading a tournament: its standings, its tables, and one person's part in it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Count, Prefetch, Q, QuerySet

from accounts.models import User
from games.tournaments.models import Entrant, Presence, Sitting, Table, Tournament


class Row(NamedTuple):
    """``rounds`` has the points of each round so far, and None for one that has given no result."""

    entrant: Entrant
    rounds: list[int | None]


class OwnPart(NamedTuple):
    """``sitting`` is in this round."""

    entrant: Entrant
    sitting: Sitting | None

    @property
    def table(self) -> Table | None:
        return self.sitting.table if self.sitting else None


def field_of(tournament: Tournament) -> QuerySet[Entrant]:
    """In order. Whoever was removed has no place."""
    return tournament.entrants.exclude(presence=Presence.REMOVED).select_related("player")


def removed_from(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.filter(presence=Presence.REMOVED).select_related("player")


def rows_of(tournament: Tournament, only: Iterable[Entrant] | None = None) -> list[Row]:
    entrants = list(field_of(tournament) if only is None else only)
    rounds: dict[int, list[int | None]] = defaultdict(lambda: [None] * tournament.round)
    # A round may have been seated since ``tournament`` was read.
    sittings = Sitting.objects.filter(entrant__in=entrants, table__round__lte=tournament.round).order_by()
    for entrant_id, number, points in sittings.values_list("entrant", "table__round", "points"):
        rounds[entrant_id][number - 1] = points
    return [Row(entrant, rounds[entrant.pk]) for entrant in entrants]


def tables_of(tournament: Tournament) -> QuerySet[Table]:
    """This round's, with who sits at them. Those that still play come first."""
    tables = tournament.tables.filter(round=tournament.round).select_related("match")
    sittings = Prefetch("sittings", Sitting.objects.select_related("entrant__player"))
    return tables.prefetch_related(sittings).order_by("is_scored", "number")


def own_part(tournament: Tournament, user: User | None) -> OwnPart | None:
    if user is None or (entrant := tournament.entrants.filter(player=user).first()) is None:
        return None
    entrant.player = user
    sittings = entrant.sittings.filter(table__round=tournament.round).select_related("table__match")
    return OwnPart(entrant, sittings.first())


def with_player_counts(tournaments: QuerySet[Tournament]) -> QuerySet[Tournament]:
    return tournaments.annotate(players=Count("entrants", filter=~Q(entrants__presence=Presence.REMOVED)))
