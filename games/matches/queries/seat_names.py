"""What each seat is called, and the face that it wears."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from games.matches.models import FormerHolder, Match, Seat

# In seat order: the first bot at any table is Sprocket. Each has a face of the same name.
BOT_NAMES = ("Sprocket", "Pixel", "Domino", "Gizmo", "Rivet", "Turbo", "Widget", "Piston", "Dynamo", "Cog")


def seat_names(match: Match) -> list[str]:
    return _names_of(match.seats.all())


def keep_bot_names(seats: Collection[Seat]) -> None:
    """Before seats change, or each bot would get the name of the one before it. The caller stores them."""
    for seat, name in zip(seats, _names_of(seats), strict=True):
        seat.bot_name = name if seat.bot else ""


def _names_of(seats: Collection[Seat]) -> list[str]:
    kept = {seat.bot_name for seat in seats if seat.bot}
    unused = (name for name in BOT_NAMES if name not in kept)
    return [
        seat.player.name if seat.player else (seat.bot_name or next(unused)) if seat.bot else _("Open seat")
        for seat in seats
    ]


def face_of(seat: Seat | FormerHolder, name: str) -> str | None:
    """``name`` is the seat's, from ``seat_names``. An open seat has no face."""
    return seat.player.face if seat.player else name.lower() if seat.bot else None
