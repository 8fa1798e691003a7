"""Who is online, across every web process."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.matches.live.presence import LIFETIME
from games.online.models import Attendance, OpenSocket
from groundwork.due import claim_due
from groundwork.signals import Signal

# Long enough for the next page to load.
GRACE = timedelta(seconds=5)

# The ids of players who have come, gone, or begun or ended a live match.
changed = Signal[Collection[int]]()


class Socket(NamedTuple):
    channel: str
    player_id: int | None
    visitor: str


def count_sockets(visitors: Collection[str]) -> Counter[str]:
    sockets = OpenSocket.objects.filter(visitor__in=visitors, expires_at__gt=timezone.now())
    return Counter(sockets.values_list("visitor", flat=True))


def note(staying: Sequence[Socket], leaving: Sequence[Socket], playing: Mapping[int, str]) -> None:
    """``playing`` has the live match of each who is in one."""
    if not staying and not leaving:
        return
    now = timezone.now()
    here = {socket.player_id: playing.get(socket.player_id) for socket in staying if socket.player_id}
    before = dict(Attendance.objects.filter(player__in=here).values_list("player", "match"))
    # In one order in every process, so that two of these cannot deadlock.
    rows = [
        Attendance(player_id=player, match_id=here[player], due_at=now + LIFETIME) for player in sorted(here)
    ]
    with transaction.atomic():
        OpenSocket.objects.filter(pk__in=[socket.channel for socket in leaving]).delete()
        OpenSocket.objects.bulk_create(
            [OpenSocket(**socket._asdict(), expires_at=now + LIFETIME) for socket in staying],
            update_conflicts=True,
            unique_fields=["pk"],
            update_fields=["expires_at"],
        )
        Attendance.objects.bulk_create(
            rows, update_conflicts=True, unique_fields=["pk"], update_fields=["match", "due_at"]
        )
    # Not in that transaction, whose order of locks it would upset.
    gone = {socket.player_id for socket in leaving if socket.player_id}.difference(here)
    Attendance.objects.filter(player__in=gone).update(due_at=now + GRACE)
    if moved := [player for player, _match in here.items() - before.items()]:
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
