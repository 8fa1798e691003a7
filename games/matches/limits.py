"""How much one player may have open at once. Both are far above real use."""

from django.utils import timezone

from accounts.models import User
from games.matches.models import Connection, Status
from games.matches.refusals import RefusedError, TableRefusal

MOST_OPEN_MATCHES = 200
MOST_SOCKETS = 200


def require_room_for_a_match(player: User) -> None:
    open_seats = player.seats.filter(invited=False, match__status__in=[Status.WAITING, Status.PLAYING])
    if open_seats.count() >= MOST_OPEN_MATCHES:
        raise RefusedError(TableRefusal.TOO_MANY_MATCHES, most=str(MOST_OPEN_MATCHES))


def has_room_for_a_socket(visitor: str) -> bool:
    return Connection.objects.filter(visitor=visitor, expires_at__gt=timezone.now()).count() < MOST_SOCKETS
