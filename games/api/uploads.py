"""Checking uploaded files in child processes, where they hold up nobody's move."""

import logging
from collections.abc import Callable
from functools import partial
from threading import BoundedSemaphore

from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

from games.records import files
from groundwork.thinking import NoAnswerError, Thinkers
from groundwork.waiting import stand_aside

logger = logging.getLogger(__name__)

_AT_ONCE = 2
_SECONDS_IN_LINE = 20
_SECONDS_TO_CHECK = 120

_checkers = Thinkers(_AT_ONCE)
_turns = BoundedSemaphore(_AT_ONCE)


def replay(read: Callable[[], bytes], seat: int | None) -> files.Replay | str:
    """A file is ``read`` only when its turn has come. Until then a large one is on disk."""
    stand_aside()
    if not _turns.acquire(timeout=_SECONDS_IN_LINE):
        raise Throttled(detail=_("Other files are being checked. Try again in a minute."))
    try:
        return _checkers.run(partial(files.replay, read(), seat), patience=_SECONDS_TO_CHECK)
    except NoAnswerError as problem:
        logger.warning("An uploaded file could not be checked. %s", problem)
        return _("The server could not finish checking it.")
    finally:
        _turns.release()
