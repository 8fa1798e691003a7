"""Turning a drawing into a PNG. resvg holds the interpreter while it works, so a child process does that."""

from functools import partial
from threading import Lock

import resvg_py
from cachetools import LRUCache, cached

from groundwork.thinking import NoAnswerError, Thinkers
from groundwork.waiting import stand_aside

_SECONDS_IN_LINE = 10
_SECONDS_TO_DRAW = 30

_painter = Thinkers(1)
_turn = Lock()


@cached(LRUCache(maxsize=64), lock=Lock())
def as_png(drawing: str) -> bytes:
    """Raises ``NoAnswerError`` if too many are waiting."""
    stand_aside()
    if not _turn.acquire(timeout=_SECONDS_IN_LINE):
        raise NoAnswerError("Other pictures are being drawn.")
    try:
        paint = partial(resvg_py.svg_to_bytes, svg_string=drawing, skip_system_fonts=True)
        return _painter.run(paint, patience=_SECONDS_TO_DRAW)
    finally:
        _turn.release()
