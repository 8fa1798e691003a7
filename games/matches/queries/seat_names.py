"""What each seat is called."""

from django.utils.translation import gettext as _

from games.matches.models import Match

# In seat order: the first bot at any table is Sprocket.
BOT_NAMES = ("Sprocket", "Pixel", "Domino", "Gizmo", "Rivet", "Turbo", "Widget", "Piston", "Dynamo", "Cog")


def seat_names(match: Match) -> list[str]:
    bot_names = iter(BOT_NAMES)
    return [
        seat.player.name if seat.player else next(bot_names) if seat.bot else _("Open seat")
        for seat in match.seats.all()
    ]
