"""Ending one season and beginning the next."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.clubs import access, live, standings
from games.clubs.models import Club, Placing, Season, SeasonLength
from games.matches.changes import Change, tell
from games.matches.refusals import RefusedError, TableRefusal

_MONTHS: dict[str, int] = {SeasonLength.MONTH: 1, SeasonLength.QUARTER: 3, SeasonLength.YEAR: 12}
# A club that starts on New Year's Eve must not have a champion by midnight.
_SHORTEST = timedelta(days=7)


def next_turnover(club: Club) -> datetime | None:
    """Midnight, on the club's clock, before the next calendar month, quarter or year that is not too near."""
    if (months := _MONTHS.get(club.season_length)) is None:
        return None
    earliest = timezone.localdate(timezone=club.zone) + _SHORTEST
    years, month = divmod(((earliest.month - 1) // months + 1) * months, 12)
    return datetime(earliest.year + years, month + 1, 1, tzinfo=club.zone)


def schedule(season: Season) -> None:
    season.ends_at = season.due_at = next_turnover(season.club)
    season.save()
    live.changed(season.club.origin_id)


@transaction.atomic
def end_now(club: Club, admin: User) -> Season:
    """A second press finds the new season empty, and so ends nothing."""
    club = access.lock(club)
    access.require_admin(club, admin)
    season = standings.current_season(club)
    season.ends_at = timezone.now()
    if not _end(season):
        raise RefusedError(TableRefusal.SEASON_EMPTY)
    return season


@transaction.atomic
def turn_over_if_due(club: Club) -> None:
    """A season that nobody played in runs on, so a quiet year leaves no empty ones behind."""
    season = standings.current_season(access.lock(club))
    if season.ends_at and season.ends_at <= timezone.now() and not _end(season):
        schedule(season)


@transaction.atomic
def settle(seasons: QuerySet[Season]) -> None:
    """Work out the tables of those that are over again, among the people who were in them."""
    for season in seasons.filter(is_over=True).select_related("club__origin"):
        placings = list(season.placings.select_related("player"))
        champions_before = _champions_among(placings)
        people = User.objects.filter(pk__in=season.placings.values("player"))
        table = {row.player.pk: row[1:] for row in standings.added_up(season, people)}
        for placing in placings:
            placing.place, placing.points, placing.matches = table.get(placing.player_id, (None, 0, 0))
        Placing.objects.bulk_update(placings, ["place", "points", "matches"], batch_size=200)
        champions, origin = _champions_among(placings), season.club.origin
        tell(champions - champions_before, Change.SEASON_AWARDED, origin=origin)
        tell(champions_before - champions, Change.SEASON_TAKEN_BACK, origin=origin)
        live.changed(origin.pk)


def _champions_among(placings: list[Placing]) -> set[User]:
    return {placing.player for placing in placings if placing.place == 1}


def _end(season: Season) -> bool:
    """At its ``ends_at``, unless its table is empty."""
    assert season.ends_at is not None
    if not (table := standings.table_of(season)):
        return False
    season.is_over, season.due_at = True, None
    season.save()
    Placing.objects.bulk_create(Placing(season=season, **row._asdict()) for row in table)
    club = season.club
    schedule(Season(club=club, number=season.number + 1, starts_at=season.ends_at))
    tell([row.player for row in table if row.place == 1], Change.SEASON_WON, origin=club.origin)
    tell([row.player for row in table if row.place > 1], Change.SEASON_ENDED, origin=club.origin)
    return True
