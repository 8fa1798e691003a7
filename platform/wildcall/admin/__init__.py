"""What hosts and moderators manage in Django admin."""

from wildcall.admin import (  # noqa: F401
    chat,
    clubs,
    friends,
    game_nights,
    matches,
    moderators,
    players,
    ranking,
    site_settings,
    tournaments,
)
