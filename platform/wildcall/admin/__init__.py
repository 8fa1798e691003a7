"""What hosts and moderators manage in Django admin."""

from wildcall.admin import (
    chat,
    clubs,
    friends,
    matches,
    moderators,
    players,
    ranking,
    site_settings,
    tournaments,
)  # noqa: F401
