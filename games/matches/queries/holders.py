"""Who held which seat of a match, and for which of its events."""

from typing import NamedTuple

from games.matches.models import FormerHolder, Match, Seat
from games.matches.queries.access import Viewer
from games.records.export import SeatKind


class Part(NamedTuple):
    """One holder's events at a seat: after ``since``, and before ``until`` if they were replaced."""

    since: int
    seat: int
    player_id: int | None
    until: int | None = None


def parts_of(match_id: str) -> list[Part]:
    """Each seat's first holder, in seat order, and then one for each handover."""
    fields = Seat.objects.filter(match=match_id).values_list("since_seq", "number", "player")
    parts = [Part(*each) for each in fields]
    if any(part.since for part in parts):
        former = FormerHolder.objects.filter(match=match_id)
        parts += [Part(*each) for each in former.values_list("since_seq", "seat", "player", "until_seq")]
    return sorted(parts)


def last_seat_of(viewer: Viewer) -> int | None:
    """The one that they hold, or else the last that they held."""
    if viewer.seat is not None or viewer.user is None or not viewer.match.has_changed_hands:
        return viewer.seat
    held = viewer.match.former_holders.filter(player=viewer.user)
    return held.order_by("until_seq").values_list("seat", flat=True).last()


def former_holders_of(match: Match) -> list[FormerHolder]:
    """Earliest first."""
    holders = match.former_holders.select_related("player").order_by("until_seq")
    return list(holders) if match.has_changed_hands else []


def kind_of(holder: Seat | FormerHolder) -> SeatKind:
    """Who holds a seat that is not open."""
    if holder.player is None:
        return "bot"
    return "guest" if holder.player.is_guest else "bot_account" if holder.player.is_bot else "player"
