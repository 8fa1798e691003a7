"""The sign of life that each web process gives, without which every clock stands still.

Giving it takes all that a move takes, so it is also the health check.
"""

import logging
import time
from threading import Condition, Event, Thread

from django.db import connection

from games.matches.clock import uptime
from wildcall import health

logger = logging.getLogger(__name__)

# However often it is asked for, since each one takes the database's turn from a move.
_LEAST_SECONDS_APART = 0.1


class _Pulse(Thread):
    """One thread does all the waiting, so a frozen server never holds up whoever asks."""

    def __init__(self) -> None:
        super().__init__(name="pulse", daemon=True)
        self._check = health.Check()
        self._latest: tuple[float, health.Status] = (float("-inf"), "ok")
        self._changed, self._is_wanted, self._is_stopping = Condition(), Event(), False

    def run(self) -> None:
        while not self._is_stopping:
            self._is_wanted.clear()
            self._beat()
            time.sleep(_LEAST_SECONDS_APART)
            self._is_wanted.wait(uptime.PULSE_SECONDS - _LEAST_SECONDS_APART)
        connection.close()

    def status(self, patience: float) -> health.Status:
        """That of a beat which begins after now."""
        asked = time.monotonic()
        with self._changed:
            self._is_wanted.set()
            has_answered = self._changed.wait_for(lambda: self._latest[0] >= asked, patience)
            return self._latest[1] if has_answered else self._check.if_silent

    def stop(self) -> None:
        self._is_stopping = True
        self._is_wanted.set()
        self.join(uptime.PULSE_SECONDS)

    def _beat(self) -> None:
        began = time.monotonic()
        status, problem = self._check.run()
        if problem:
            connection.close()
            if status != self._latest[1]:
                logger.warning("Players cannot be served, so clocks stand still (%s): %r", status, problem)
        with self._changed:
            self._latest = (began, status)
            self._changed.notify_all()


_pulse = _Pulse()


def start() -> None:
    _pulse.start()


def stop() -> None:
    _pulse.stop()


def status(patience: float) -> health.Status:
    """Under a server other than ours there may be no pulse, and then the caller does the waiting."""
    return _pulse.status(patience) if _pulse.is_alive() else health.Check().run()[0]
