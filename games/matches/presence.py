"""Who is connected to a match, across every web process."""

from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from games.matches.models import Connection, Match

RENEW_SECONDS = 15
_LIFETIME = timedelta(seconds=2.5 * RENEW_SECONDS)


class Presence(NamedTuple):
    seats: list[int]
    spectators: int


def renew(match: Match, user: User | None, channel: str) -> None:
    row = Connection(channel=channel, match=match, player=user, expires_at=timezone.now() + _LIFETIME)
    Connection.objects.bulk_create(
        [row], update_conflicts=True, unique_fields=["pk"], update_fields=["expires_at"]
    )


def drop(channel: str) -> None:
    Connection.objects.filter(pk=channel).delete()


def at(match: Match) -> Presence:
    connections = match.connections.filter(expires_at__gt=timezone.now())
    # A person with two tabs counts once; an anonymous socket counts by itself.
    visitors = {player or channel for player, channel in connections.values_list("player", "channel")}
    seats = [seat.number for seat in match.seats.all() if seat.player_id in visitors]
    return Presence(seats, spectators=len(visitors) - len(seats))
