"""The sign of life that each web process gives, without which every clock stands still."""

import logging
import time
from threading import Thread

from django.core.cache import cache
from django.db import connection

from games.matches import uptime

logger = logging.getLogger(__name__)


def start() -> None:
    Thread(target=_beat, name="pulse", daemon=True).start()


def _beat() -> None:
    was_well = True
    while True:
        try:
            # Without Redis, where there is one, nobody can connect or move either.
            cache.get("pulse")
            uptime.pulse()
            was_well = True
        except Exception as problem:
            if was_well:
                logger.warning("Players cannot be served, so clocks stand still: %r", problem)
            was_well = False
            connection.close()
        time.sleep(uptime.PULSE_SECONDS)
