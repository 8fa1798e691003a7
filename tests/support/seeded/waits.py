"""What a player has only seconds for can be done for as long as the test takes."""

from datetime import timedelta
from unittest.mock import patch

from django.conf import settings

from games.engine.commands import AdvanceWindow
from games.engine.options import Pace
from tests.support.seeded import REAL_WINDOWS
from tests.support.seeded.chance import wrap

_LONG_ENOUGH = timedelta(minutes=10)


def stretch():
    wrap("games.matches.clock.deadlines._window_waits", _held_open)
    patch.dict("games.matches.lobby.room.DEFAULT_TURN_SECONDS", {Pace.LIVE: _LONG_ENOUGH.seconds}).start()
    patch("games.ranking.queue.BOTS_OFFERED_AFTER", _LONG_ENOUGH).start()


def _held_open(waits, head):
    """A missed call can be caught at once. No bot catches it, and the window does not close."""
    state = head.state
    for seconds, action in waits(head):
        if (settings.DATA_FOLDER / REAL_WINDOWS).exists():
            yield seconds, action
        elif action == AdvanceWindow() and state.rules.uno_call == "catch" and not state.window.catchable:
            yield 0, action
