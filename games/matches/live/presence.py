"""Who is connected to a match, across every web process, and how much of it they have seen."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.bans import access_ended
from accounts.models import User
from games.matches.live import feed
from games.matches.models import Connection, Match, Seat
from games.matches.queries.access import Viewer

RENEW_SECONDS = 15
LIFETIME = timedelta(seconds=2.5 * RENEW_SECONDS)


class Presence(NamedTuple):
    seats: list[int]
    spectators: int


class Socket(NamedTuple):
    """``visitor`` is whom it counts against."""

    viewer: Viewer
    channel: str
    looking: bool
    visitor: str = ""


def renew(*sockets: Socket) -> None:
    expires_at = timezone.now() + LIFETIME
    rows = [
        Connection(
            channel=channel,
            match=viewer.match,
            player=viewer.user,
            visitor=visitor,
            expires_at=expires_at,
            looking=looking,
        )
        for viewer, channel, looking, visitor in sockets
    ]
    Connection.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["pk"], update_fields=["expires_at", "looking"]
    )


def note_leaving(*viewers: Viewer) -> None:
    """In one query. That may also count one of them as having been at another's table, which harms nobody."""
    if seated := [viewer for viewer in viewers if viewer.seat is not None and not viewer.match.ranked]:
        matches, players = {each.match.id for each in seated}, {each.user for each in seated}
        Seat.objects.filter(match__in=matches, player__in=players).update(here_at=timezone.now())


def drop(*channels: str) -> None:
    Connection.objects.filter(pk__in=channels).delete()


def at(match: Match) -> Presence:
    return at_each([match])[match.id]


def at_each(matches: Sequence[Match]) -> dict[str, Presence]:
    visitors: dict[str, set[object]] = {match.id: set() for match in matches}
    connections = Connection.objects.filter(match__in=visitors, expires_at__gt=timezone.now())
    for match_id, player, channel in connections.values_list("match", "player", "channel"):
        # A person with two tabs counts once; an anonymous socket counts by itself.
        visitors[match_id].add(player or channel)
    return {match.id: _presence_of(visitors[match.id], match) for match in matches}


def is_looking(match: Match, player: User) -> bool:
    return match.connections.filter(player=player, looking=True, expires_at__gt=timezone.now()).exists()


def note_seen(viewer: Viewer, seq: int) -> None:
    if viewer.match.is_daily and viewer.seat is not None:
        Seat.objects.filter(match=viewer.match, player=viewer.user, seen_seq__lt=seq).update(seen_seq=seq)


def is_unnoted(match: Match, player: User | None, seq: int) -> bool:
    """Whether ``note_seen`` would change anything."""
    return match.is_daily and (seat := match.seat_of(player)) is not None and seat.seen_seq < seq


def _presence_of(visitors: set[object], match: Match) -> Presence:
    seats = [seat.number for seat in match.seats.all() if seat.player_id in visitors]
    return Presence(seats, spectators=len(visitors) - len(seats))


@access_ended.listen
def _close_sockets(user: User) -> None:
    """A socket checks its credentials again whenever its table changes."""
    for match_id in set(Connection.objects.filter(player=user).values_list("match", flat=True)):
        feed.table_changed(match_id)
