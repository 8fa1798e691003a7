"""Daphne's side of a WebSocket, made to write at once, and to cope with a flood and with closing."""

import asyncio
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

_BYTES_A_READ = 4096
_MOST_FRAMES_A_READ = 20
_REST_SECONDS = 0.25


class SocketProtocol(WebSocketProtocol):
    transport: Any
    _frames = 0

    def connectionMade(self) -> None:  # noqa: N802
        super().connectionMade()
        self.transport.bufferSize = _BYTES_A_READ

    def onFrameBegin(self) -> None:  # noqa: N802
        self._frames += 1
        super().onFrameBegin()

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:  # noqa: N802
        # Daphne tells the application only once a socket has closed, and would raise while it is closing.
        if self.state in (self.STATE_CLOSING, self.STATE_CLOSED):
            return
        # Twisted would first have the event loop check that there is room, which costs more than writing.
        transport = self.transport
        transport.startWriting = lambda: None
        try:
            super().serverSend(content, binary)
        finally:
            del transport.startWriting
        # A fault, and whatever did not fit, are left to its usual way.
        if transport.doWrite() or transport.dataBuffer:
            transport.startWriting()

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._frames = 0
        super().dataReceived(data)
        # Daphne parses whatever arrives, on the thread that serves everyone.
        if self._frames > _MOST_FRAMES_A_READ:
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(_REST_SECONDS, self.transport.resumeProducing)
