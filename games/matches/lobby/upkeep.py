"""What happens to a waiting table by itself: it expires, or finds a new host."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.engine.options import Pace
from games.matches.changes import Change
from games.matches.live import presence
from games.matches.lobby.room import HOST_MAY_BE_AWAY, Room, expiry, lock, next_look
from games.matches.models import Match, Status


def host_went_away(match_id: str, user: User) -> None:
    """If ``user`` hosts this live lobby, give them the whole allowance to come back."""
    lobby = Match.objects.filter(pk=match_id, host=user, status=Status.WAITING, pace=Pace.LIVE)
    lobby.update(due_at=timezone.now() + HOST_MAY_BE_AWAY)


@transaction.atomic
def tend(claimed: Match) -> None:
    """Unless it has changed since it was claimed, which will have set another time to look."""
    match, now = lock(claimed.id), timezone.now()
    if match.status != Status.WAITING or match.due_at != claimed.due_at:
        return
    room = Room(match)
    present = presence.at(match).seats
    people_here = [
        seat.player for seat in room.seats if seat.player and seat.number in present and seat.is_taken
    ]
    if now >= expiry(match):
        room.close(Change.TABLE_EXPIRED)
        room.save()
    elif match.host not in people_here and people_here and not match.ranked:
        room.tell([person for person in room.people if person == match.host], Change.REPLACED_AS_HOST)
        room.hand_to(people_here[0])
        room.save()
    else:
        match.due_at = next_look(match)
        match.save(update_fields=["due_at"])
