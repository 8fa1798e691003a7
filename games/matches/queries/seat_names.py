"""What each seat is called, and the face that it wears."""

from django.utils.translation import gettext as _

from games.matches.models import Match, Seat

# In seat order: the first bot at any table is Sprocket. Each has a face of the same name.
BOT_NAMES = ("Sprocket", "Pixel", "Domino", "Gizmo", "Rivet", "Turbo", "Widget", "Piston", "Dynamo", "Cog")


def seat_names(match: Match) -> list[str]:
    bot_names = iter(BOT_NAMES)
    return [
        seat.player.name if seat.player else next(bot_names) if seat.bot else _("Open seat")
        for seat in match.seats.all()
    ]


def face_of(seat: Seat, name: str) -> str | None:
    """``name`` is the seat's, from ``seat_names``. An open seat has no face."""
    return seat.player.face if seat.player else name.lower() if seat.bot else None
