"""Moving ratings by results. Callers of the ``rate`` functions hold the ledger's lock."""

from collections import defaultdict
from itertools import islice

from django.db import transaction
from django.db.models import Count, Exists, OuterRef, QuerySet, Subquery

from games.matches.models import Seat
from games.ranking import repeats
from games.ranking.models import Ledger, Pairing, Rating, RatingChange, Result
from games.ranking.skill import Skill, after_match

_BATCH = 200


def rate(results: QuerySet[Result]) -> None:
    """Apply those of ``results`` that count, in their order."""
    counting = results.filter(match__pairing__annulled=False, order__isnull=False).order_by("order")
    ids = iter(list(counting.values_list("pk", flat=True)))
    while batch := list(islice(ids, _BATCH)):
        _rate_batch(list(counting.filter(pk__in=batch).select_related("match__pairing__pool")))


def rate_again(since: int) -> None:
    """Take back the results from order ``since`` on, and apply those that still count."""
    undone = RatingChange.objects.filter(result__order__gte=since)
    # From 0 is a rebuild, which must also reach a rating that no result accounts for.
    touched = Rating.objects.filter(pk__in=undone.values("rating")) if since else Rating.objects.all()
    kept = RatingChange.objects.filter(rating=OuterRef("pk"), result__order__lt=since)
    touched.exclude(Exists(kept)).delete()
    touched.update(
        mu=Subquery(kept.order_by("-pk").values("mu")[:1]),
        sigma=Subquery(kept.order_by("-pk").values("sigma")[:1]),
        matches=Subquery(kept.values("rating").annotate(count=Count("pk")).values("count")),
    )
    undone.delete()
    rate(Result.objects.filter(order__gte=since))


def correct_for_annulments() -> None:
    """Make every rating what it would be had the annulled matches been casual."""
    annulled = Result.objects.filter(match__in=Pairing.objects.filter(annulled=True).values("match"))
    still_counted = annulled.filter(Exists(RatingChange.objects.filter(result=OuterRef("pk"))))
    if still_counted.exists():
        with transaction.atomic():
            Ledger.lock()
            if orders := list(still_counted.values_list("order", flat=True)):
                rate_again(since=min(filter(None, orders)))


def _rate_batch(results: list[Result]) -> None:
    seats = Seat.objects.filter(match__in=[result.match_id for result in results]).exclude(player=None)
    people: dict[str, dict[int, int]] = defaultdict(dict)
    for match_id, number, player_id in seats.values_list("match", "number", "player"):
        people[match_id][number] = player_id
    stored = Rating.objects.filter(player__in=seats.values("player"))
    ratings = {(rating.pool_id, rating.against_bots, rating.player_id): rating for rating in stored}

    changes = []
    for result in results:
        pairing, seated = result.match.pairing, {}
        for seat, player_id in people[result.match_id].items():
            newcomer = Rating(pool=pairing.pool, against_bots=pairing.against_bots, player_id=player_id)
            seated[seat] = ratings.setdefault((pairing.pool_id, pairing.against_bots, player_id), newcomer)
        changes += _move(seated, result, pairing)

    # By identity, since a newcomer has no key yet and so cannot be hashed.
    moved = list({id(change.rating): change.rating for change in changes}.values())
    Rating.objects.bulk_create(
        moved, update_conflicts=True, unique_fields=["pk"], update_fields=["mu", "sigma", "matches"]
    )
    RatingChange.objects.bulk_create(changes)


def _move(seated: dict[int, Rating], result: Result, pairing: Pairing) -> list[RatingChange]:
    house_bot = Skill(pairing.bot_rating or 0, sigma=0)
    before = [seated[seat].skill if seat in seated else house_bot for seat in range(len(result.places))]
    after = after_match(before, result.places, pairing.pool.beta)
    if (weight := repeats.weight_of(pairing)) < 1:
        after = [old.towards(new, weight) for old, new in zip(before, after, strict=True)]
    for seat, rating in seated.items():
        rating.mu, rating.sigma, rating.matches = *after[seat], rating.matches + 1
    return [
        RatingChange(
            rating=rating, result=result, seat=seat, mu_before=before[seat].mu, **after[seat]._asdict()
        )
        for seat, rating in seated.items()
    ]
