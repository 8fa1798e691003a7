"""How much one player may have open at once. Both are far above real use."""

from collections import Counter
from collections.abc import Collection

from django.utils import timezone

from accounts.models import User
from games.matches.models import Connection
from games.matches.queries.listings import open_seats_of
from games.matches.refusals import RefusedError, TableRefusal

MOST_OPEN_MATCHES = 200
MOST_SOCKETS = 200


def require_room_for_a_match(player: User) -> None:
    if open_seats_of(player).filter(invited=False).count() >= MOST_OPEN_MATCHES:
        raise RefusedError(TableRefusal.TOO_MANY_MATCHES, most=MOST_OPEN_MATCHES)


def count_sockets(visitors: Collection[str]) -> Counter[str]:
    if not visitors:
        return Counter()
    connections = Connection.objects.filter(visitor__in=visitors, expires_at__gt=timezone.now())
    return Counter(connections.values_list("visitor", flat=True))
