"""Handing messages to the channel layer from ordinary code, without waiting for them to be sent.

``async_to_sync`` would wait, and in a worker would make a new event loop and Redis connection each time.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Sequence
from threading import Lock, Thread
from typing import Any, NamedTuple, Protocol, cast

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

# While Redis hangs, the oldest are dropped. Their sockets catch up from the log.
MOST_WAITING = 10_000


class Parcel(NamedTuple):
    group: str
    message: dict[str, Any]


class Layer(Protocol):
    """What the site's channel layers add to Channels' interface."""

    async def group_send_all(self, parcels: Sequence[Parcel]) -> None: ...


class Publisher:
    """It sends in the order given, on ``loop``: the web server's, or else one on a thread of its own."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._waiting: deque[Parcel] = deque(maxlen=MOST_WAITING)
        self._is_sending = False
        self._lock = Lock()

    def send(self, parcel: Parcel) -> None:
        with self._lock:
            self._waiting.append(parcel)
            was_idle, self._is_sending = not self._is_sending, True
            loop = self.loop = self.loop or _loop_on_a_thread()
        if was_idle and not loop.is_closed():
            # Kept, because the loop holds its tasks only weakly.
            self._round = asyncio.run_coroutine_threadsafe(self._send_all(), loop)

    async def _send_all(self) -> None:
        while parcels := self._take_all():
            try:
                await cast(Layer, get_channel_layer()).group_send_all(parcels)
            except Exception as problem:
                logger.warning("Messages to sockets were lost: %r", problem)

    def _take_all(self) -> list[Parcel]:
        with self._lock:
            parcels = list(self._waiting)
            self._waiting.clear()
            self._is_sending = bool(parcels)
        return parcels


def _loop_on_a_thread() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="publisher", daemon=True).start()
    return loop
