"""What happens to a waiting table by itself: it expires, or finds a new host."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.engine.options import Pace
from games.matches import presence
from games.matches.lobby.room import LIFETIME, Room, lock
from games.matches.models import Match, Status

# Long enough to switch to another app and send the invitation.
HOST_MAY_BE_AWAY = timedelta(minutes=2)


def host_went_away(match_id: str, user: User) -> None:
    """If ``user`` hosts this live lobby, look again in a while whether they are back."""
    lobby = Match.objects.filter(pk=match_id, host=user, status=Status.WAITING, pace=Pace.LIVE)
    lobby.update(due_at=timezone.now() + HOST_MAY_BE_AWAY)


@transaction.atomic
def tend(match_id: str) -> None:
    match, now = lock(match_id), timezone.now()
    if match.status != Status.WAITING or match.due_at is None or match.due_at > now:
        return
    room = Room(match)
    expires_at = match.updated_at + LIFETIME[Pace(match.pace)]
    present = presence.at(match).seats
    people_here = [seat.player for seat in room.seats if seat.number in present and seat.is_taken]
    if now >= expires_at:
        room.close()
        room.save()
    elif match.host not in people_here and people_here:
        match.host = people_here[0]
        room.save()
    else:
        match.due_at = expires_at if people_here else min(expires_at, now + HOST_MAY_BE_AWAY)
        match.save(update_fields=["due_at"])
