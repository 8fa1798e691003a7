"""Points from the logs, and places from the points. Nothing is added up in place, so all can be redone."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from games.matches import log
from games.matches.changes import Change
from games.matches.queries import results
from games.tournaments import changing, live, rounds
from games.tournaments.models import Entrant, PendingResult, Presence, Sitting, Table, Tournament


class _Counted(NamedTuple):
    """A sitting that counts. Thousands are read for each result, and models would be too slow."""

    table: int
    entrant: int
    seat: int
    points: int
    was_absent: bool


def record(tournament_id: str, pending: Sequence[PendingResult]) -> None:
    """One transaction, so a run that dies leaves nothing behind, and a second finds nothing new."""
    with changing.locked(tournament_id) as tournament:
        # The logs are read under the lock, or a slow run could undo an annulment that a quick one had scored.
        _score(tournament, list(tournament.tables.filter(match__in=[result.match_id for result in pending])))
        PendingResult.objects.filter(pk__in=[result.pk for result in pending]).delete()


def rebuild(tournament_id: str) -> None:
    """Have a worker score every table again, a few at a time."""
    tables = Table.objects.filter(tournament=tournament_id).values_list("match", flat=True)
    PendingResult.objects.bulk_create(PendingResult(match_id=match_id) for match_id in tables)


def rank(tournament: Tournament) -> None:
    """By points, then by the points of the opponents met. Those level in both share a place."""
    counted = Sitting.objects.filter(table__tournament=tournament).exclude(points=None).order_by("table_id")
    columns = counted.values_list("table", "entrant", "seat", "points", "was_absent")
    sittings = list(map(_Counted._make, columns))
    points: Counter[int] = Counter()
    for sitting in sittings:
        points[sitting.entrant] += sitting.points
    opponents_points: Counter[int] = Counter()
    teams = tournament.rules.teams
    for _table, group in groupby(sittings, key=lambda sitting: sitting.table):
        table = list(group)
        for one in table:
            met = [other for other in table if results.are_opponents(one.seat, other.seat, teams=teams)]
            opponents_points[one.entrant] += (
                0 if one.was_absent else sum(points[other.entrant] for other in met)
            )

    def merit(entrant: Entrant) -> tuple[int, int]:
        return points[entrant.pk], opponents_points[entrant.pk]

    places: dict[tuple[int, int], int] = {}
    changed = []
    field = sorted(tournament.entrants.exclude(presence=Presence.REMOVED), key=merit, reverse=True)
    for position, entrant in enumerate(field, start=1):
        figures = (*merit(entrant), places.setdefault(merit(entrant), position))
        if figures != (entrant.points, entrant.opponents_points, entrant.place):
            entrant.points, entrant.opponents_points, entrant.place = figures
            changed.append(entrant)
    # Not `bulk_update`, which takes ten times as long to build its query.
    Entrant.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["points", "opponents_points", "place"],
    )


def _score(tournament: Tournament, tables: list[Table]) -> None:
    states = {table.pk: log.head_at(table.match_id).state for table in tables}
    sittings = list(Sitting.objects.filter(table__in=states))
    for sitting in sittings:
        state = states[sitting.table_id]
        earned = results.points_in(state)
        sitting.points = int(earned[sitting.seat]) if earned else None
        sitting.was_absent = state.is_over and sitting.seat in results.absent_in(state)
    Sitting.objects.bulk_update(sittings, ["points", "was_absent"])

    fresh = {table.pk for table in tables if states[table.pk].is_over and not table.is_scored}
    Table.objects.filter(pk__in=fresh).update(is_scored=True)
    _leave_out(tournament, [one.entrant_id for one in sittings if one.was_absent and one.table_id in fresh])
    rank(tournament)
    rounds.close_if_played(tournament)


def _leave_out(tournament: Tournament, absent: list[int]) -> None:
    """Unless they have said since that they are back."""
    if not tournament.has_rounds_to_come:
        return
    missing = tournament.entrants.filter(
        pk__in=absent, presence=Presence.IN, asked_in_round__lt=tournament.round
    )
    entrants = list(missing.select_related("player"))
    missing.update(presence=Presence.AWAY)
    changing.tell(tournament, [entrant.player for entrant in entrants], Change.TOURNAMENT_LEFT_OUT)
    live.update(tournament, entrants)
