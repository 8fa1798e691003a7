"""Who is online, across every web process."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.matches.live.presence import LIFETIME
from games.online.models import Attendance, OpenSocket
from groundwork.due import claim_due
from groundwork.signals import Signal

# Long enough for the next page to load.
GRACE = timedelta(seconds=5)
# Less than from one heartbeat to the next.
_NOTED_EVERY = timedelta(seconds=10)

# The ids of players who have come, gone, or begun or ended a live match.
changed = Signal[Collection[int]]()


class Socket(NamedTuple):
    channel: str
    player_id: int | None
    visitor: str


def count_sockets(visitors: Collection[str]) -> Counter[str]:
    sockets = OpenSocket.objects.filter(visitor__in=visitors, expires_at__gt=timezone.now())
    return Counter(sockets.values_list("visitor", flat=True))


def renew(sockets: Sequence[Socket]) -> None:
    """Count them as open for another ``LIFETIME``."""
    expires_at = timezone.now() + LIFETIME
    OpenSocket.objects.bulk_create(
        [OpenSocket(**socket._asdict(), expires_at=expires_at) for socket in sockets],
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["expires_at"],
    )


def drop(sockets: Sequence[Socket]) -> None:
    if sockets:
        OpenSocket.objects.filter(pk__in=[socket.channel for socket in sockets]).delete()
        players = {socket.player_id for socket in sockets if socket.player_id}
        Attendance.objects.filter(player__in=players).update(due_at=timezone.now() + GRACE)


def note(here: Mapping[int, str | None]) -> None:
    """These players have a socket open, each with the live match that they are in. Only news is written."""
    now = timezone.now()
    rows = Attendance.objects.filter(player__in=here).values_list("player", "match", "due_at")
    before = {player: match for player, match, _due_at in rows}
    moved = {player for player, _match in here.items() - before.items()}
    expiring = {player for player, _match, due_at in rows if due_at < now + LIFETIME - _NOTED_EVERY}
    Attendance.objects.bulk_create(
        # In one order in every process, so that two of these cannot deadlock.
        [
            Attendance(player_id=each, match_id=here[each], due_at=now + LIFETIME)
            for each in sorted(moved | expiring)
        ],
        update_conflicts=True,
        unique_fields=["pk"],
        update_fields=["match", "due_at"],
    )
    if moved:
        changed.send(moved)


def see_off(most: int) -> int:
    """Those who are due and have no socket go offline. Returns how many were due."""
    claimed = claim_due(Attendance.objects.all(), LIFETIME, most)
    sockets = OpenSocket.objects.filter(player=OuterRef("player"), expires_at__gt=timezone.now())
    gone = Attendance.objects.filter(~Exists(sockets), pk__in=[row.pk for row in claimed])
    if player_ids := list(gone.values_list("player", flat=True)):
        gone.delete()
        changed.send(player_ids)
    return len(claimed)
