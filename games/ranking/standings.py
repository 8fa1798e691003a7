"""Reading ratings: leaderboards, a player's place and history, and what one match did."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.matches.models import Match, Status
from games.ranking.models import Pairing, Pool, Rating, RatingChange, Result

PAGE_SIZE = 50
HISTORY_LENGTH = 200


class Standing(NamedTuple):
    """Ratings that show as the same number share a place."""

    place: int
    rating: Rating


class Verdict(StrEnum):
    PENDING = "pending"
    RATED = "rated"
    UNRATED = "unrated"
    ANNULLED = "annulled"


def leaderboard(pool: Pool, against_bots: bool, after: int = 0) -> tuple[list[Standing], bool]:
    """A page that skips ``after`` rows, and whether there are more."""
    # Ids first: they come from the index alone, which makes skipping many rows cheap.
    listed = _ladder(pool.pk, against_bots).exclude(player__in=_closed_accounts())
    ids = list(listed.values_list("player", flat=True)[after : after + PAGE_SIZE + 1])
    rows = pool.ratings.filter(against_bots=against_bots, player__in=ids).select_related("player")
    ratings = {rating.player_id: rating for rating in rows}
    page = [ratings[player] for player in ids[:PAGE_SIZE] if player in ratings]
    # A tie may have begun on the page before.
    places = {page[0].skill.shown: _standing(page[0]).place} if page and after else {}
    for row, rating in enumerate(page, start=after + 1):
        places.setdefault(rating.skill.shown, row)
    return [Standing(places[rating.skill.shown], rating) for rating in page], len(ids) > PAGE_SIZE


def page_of(standing: Standing) -> int:
    """The ``after`` of the leaderboard page that holds ``standing``."""
    place, rating = standing
    higher_unrounded = Q(mu__gt=rating.mu, mu__lte=rating.skill.shown + 0.5) & ~_shows_higher_than(rating)
    level = Q(mu=rating.mu, player__lt=rating.player_id)
    rows_above = place - 1 + _count_listed(rating, higher_unrounded) + _count_listed(rating, level)
    return rows_above // PAGE_SIZE * PAGE_SIZE


def standing_of(player: User | None, pool: Pool, against_bots: bool) -> Standing | None:
    rating = pool.ratings.filter(player=player, against_bots=against_bots).first() if player else None
    return _standing(rating) if rating else None


def standings_of(player: User) -> list[Standing]:
    ratings = player.ratings.select_related("pool").order_by("against_bots", "pool")
    return [_standing(rating) for rating in ratings]


def history(rating: Rating) -> list[tuple[datetime, int]]:
    """The rating after each of its latest matches, oldest first."""
    latest = _latest_changes(rating).values_list("result__match__updated_at", "mu")
    return [(at, round(mu)) for at, mu in reversed(latest)]


def undated_history(rating: Rating) -> list[int]:
    """For a chart. The dates are two joins away, and cost far more than the ratings."""
    return [round(mu) for mu in reversed(_latest_changes(rating).values_list("mu", flat=True))]


def verdict_on(match: Match, pairing: Pairing | None) -> Verdict:
    if pairing is None or match.status == Status.ABORTED:
        return Verdict.UNRATED
    if pairing.annulled:
        return Verdict.ANNULLED
    is_applied = Result.objects.filter(match=match, order__isnull=False).exists()
    return Verdict.RATED if is_applied else Verdict.PENDING


def changes_by(match: Match) -> QuerySet[RatingChange]:
    return RatingChange.objects.filter(result__match=match).order_by("seat")


def _latest_changes(rating: Rating) -> QuerySet[RatingChange]:
    return rating.changes.order_by("-pk")[:HISTORY_LENGTH]


def _ladder(pool_id: int, against_bots: bool) -> QuerySet[Rating]:
    # `__in`, because SQLite cannot use an index for the `NOT column` that Django makes of `=False`.
    return Rating.objects.filter(pool=pool_id, against_bots__in=[against_bots]).order_by("-mu", "player")


def _closed_accounts() -> QuerySet[User]:
    return User.objects.filter(is_active=False)


def _standing(rating: Rating) -> Standing:
    return Standing(_count_listed(rating, _shows_higher_than(rating)) + 1, rating)


def _shows_higher_than(rating: Rating) -> Q:
    edge = rating.skill.shown + 0.5
    # `round` takes a half to the even number.
    return Q(mu__gte=edge) if round(edge) > edge else Q(mu__gt=edge)


def _count_listed(beside: Rating, condition: Q) -> int:
    ratings = _ladder(beside.pool_id, beside.against_bots).filter(condition)
    # A plain range of the index, less the few closed accounts, counts far quicker than one condition.
    return ratings.count() - _closed_accounts().filter(Exists(ratings.filter(player=OuterRef("pk")))).count()
