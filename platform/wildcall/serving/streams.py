"""Making a streamed answer wait for its client. Daphne would keep all that the client has yet to read."""

import asyncio
from collections.abc import Awaitable
from typing import Any

_LONGEST_STALL_SECONDS = 60


class _Valve:
    """What Twisted calls a producer: it is paused when the connection's buffer is full."""

    def __init__(self) -> None:
        self.is_open = asyncio.Event()
        self.is_open.set()

    def pauseProducing(self) -> None:  # noqa: N802
        self.is_open.clear()

    def resumeProducing(self) -> None:  # noqa: N802
        self.is_open.set()

    stopProducing = resumeProducing  # noqa: N815


def is_streamed(request: Any, message: dict[str, Any]) -> bool:
    return bool(message.get("more_body")) and not request.responseHeaders.hasHeader("Content-Length")


async def at_the_clients_pace(request: Any, sending: Awaitable[None]) -> None:
    if not (channel := request.channel):
        await sending
        return
    channel.registerProducer(valve := _Valve(), True)
    try:
        await sending
        async with asyncio.timeout(_LONGEST_STALL_SECONDS):
            await valve.is_open.wait()
    except TimeoutError:
        request.transport.abortConnection()
    finally:
        channel.unregisterProducer()
