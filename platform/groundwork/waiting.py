"""Only a few requests are at work at once, so one that has to wait for something says so."""

from collections.abc import Callable
from contextvars import ContextVar

from django.db import connection

# The web server sets this for each request.
give_up_place: ContextVar[Callable[[], object]] = ContextVar("give_up_place", default=lambda: None)


def stand_aside() -> None:
    """Let other requests go ahead, and have the database connection. The caller must bound its own wait."""
    give_up_place.get()()
    if not connection.in_atomic_block:
        connection.close()
