"""What a match's rematch has for one person, so that nobody is offered a seat that is not there."""

from typing import Literal

from msgspec import Struct

from games.matches.lobby import seating
from games.matches.models import Match, Status
from games.matches.queries.access import Viewer, viewer_of
from games.matches.refusals import RefusedError


class RematchOffer(Struct):
    """``match`` is null unless the caller may open it."""

    status: Literal["none", "open", "joined", "watch", "closed"]
    match: str | None = None


def offer_for(viewer: Viewer) -> RematchOffer:
    if (rematch := viewer.match.open_rematch) is None:
        return RematchOffer("none")
    seat = rematch.seat_of(viewer.user)
    if seat and not seat.invited:
        return RematchOffer("joined", rematch.id)
    try:
        visible = viewer_of(rematch.id, viewer.user).match.id
    except RefusedError:
        visible = None
    if rematch.status == Status.WAITING and (seat or _has_an_open_seat_for(viewer, rematch)):
        return RematchOffer("open", visible)
    return RematchOffer("watch" if visible else "closed", visible)


def _has_an_open_seat_for(viewer: Viewer, rematch: Match) -> bool:
    if viewer.user is None or viewer.seat is None:
        return False
    return any(seat.is_open for seat in rematch.seats.all()) and seating.is_welcome(rematch, viewer.user)
