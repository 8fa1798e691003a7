"""Handing messages to the channel layer from ordinary code, without waiting for them to be sent.

``async_to_sync`` would wait, and in a worker would make a new event loop and Redis connection each time.
"""

import asyncio
import logging
from collections import deque
from threading import Lock, Thread
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

# While Redis is away, the oldest are dropped. Their sockets catch up from the log.
_MOST_WAITING = 10_000


class Courier:
    """It sends in the order given, on ``loop``: the web server's, or else one on a thread of its own."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._waiting: deque[tuple[str, dict[str, Any]]] = deque(maxlen=_MOST_WAITING)
        self._is_sending = False
        self._lock = Lock()

    def send(self, group: str, message: dict[str, Any]) -> None:
        with self._lock:
            self._waiting.append((group, message))
            was_idle, self._is_sending = not self._is_sending, True
            loop = self.loop = self.loop or _loop_on_a_thread()
        if was_idle:
            self._round = asyncio.run_coroutine_threadsafe(self._send_all(), loop)

    async def _send_all(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        while parcel := self._take():
            try:
                await layer.group_send(*parcel)
            except Exception as problem:
                logger.warning("A message to %s was lost: %r", parcel[0], problem)

    def _take(self) -> tuple[str, dict[str, Any]] | None:
        with self._lock:
            self._is_sending = bool(self._waiting)
            return self._waiting.popleft() if self._waiting else None


def _loop_on_a_thread() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="courier", daemon=True).start()
    return loop
