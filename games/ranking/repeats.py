"""How much a challenge counts. Each repeat counts half as much, so all of them add up to under two."""

from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import combinations

from django.db.models import Q
from django.utils import timezone

from games.matches.models import Seat, Status
from games.ranking.models import Pairing, Result

REMEMBERED_FOR = timedelta(days=30)

_BEGUN = Q(match__status__in=[Status.PLAYING, Status.FINISHED])


def weight_of(pairing: Pairing) -> float:
    """It follows the order of results, as a rebuild does. Until it has its place there, it is a forecast."""
    if not pairing.is_challenge:
        return 1.0
    players = (
        Seat.objects.filter(match=pairing.match_id).exclude(player=None).values_list("player", flat=True)
    )
    order = Result.objects.filter(match=pairing.match_id).values_list("order", flat=True).first()
    earlier = Q(match__result__order__lt=order) if order else _BEGUN & ~Q(match=pairing.match_id)
    return _weight(pairing.pool_id, list(players), pairing.at, earlier)


def weight_of_next(pool_id: int, player_ids: Collection[int]) -> float:
    return _weight(pool_id, player_ids, timezone.now(), _BEGUN)


def _weight(pool_id: int, player_ids: Collection[int], at: datetime, earlier: Q) -> float:
    """By the two at the table who have met most, so that changing the others does not help."""
    counted = Pairing.objects.filter(
        pool=pool_id, is_challenge=True, annulled=False, at__gt=at - REMEMBERED_FOR
    )
    seats = Seat.objects.filter(earlier, player__in=player_ids, match__in=counted.values("match"))
    tables = defaultdict(list)
    for match_id, player_id in seats.order_by("player").values_list("match", "player"):
        tables[match_id].append(player_id)
    meetings = Counter(pair for table in tables.values() for pair in combinations(table, 2))
    return 0.5 ** max(meetings.values(), default=0)
