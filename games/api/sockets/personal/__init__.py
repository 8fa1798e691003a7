"""The socket at ``/ws/me/``: a person's own, on every page."""
