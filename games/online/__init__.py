"""Who has the site open, and telling them things at once. ``/ws/me/`` carries it, whatever their page."""
