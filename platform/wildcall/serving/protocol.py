"""Daphne's side of a WebSocket, made to write at once, and to cope with a flood and with closing."""

import asyncio
from struct import pack
from typing import Any

from daphne.ws_protocol import WebSocketProtocol

_BYTES_A_READ = 4096
_MOST_FRAMES_A_READ = 20
_REST_SECONDS = 0.25
_TEXT, _BINARY = 0x81, 0x82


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
        # Autobahn would format a debug line for each, and hold it to the size limit meant for clients.
        frame, transport = _frame(content), self.transport
        # Twisted would first have the event loop check that there is room, which costs more than writing.
        sent = 0 if transport.dataBuffer or transport._tempDataLen else transport.writeSomeData(frame)
        # A fault, and whatever did not fit, are left to its usual way.
        if sent != len(frame):
            transport.write(frame[sent:] if isinstance(sent, int) else frame)

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._frames = 0
        super().dataReceived(data)
        # Daphne parses whatever arrives, on the thread that serves everyone.
        if self._frames > _MOST_FRAMES_A_READ:
            self.transport.pauseProducing()
            asyncio.get_running_loop().call_later(_REST_SECONDS, self.transport.resumeProducing)


def _frame(content: str | bytes) -> bytes:
    """A whole message from a server, as RFC 6455 has it in section 5.2."""
    kind, payload = (_TEXT, content.encode()) if isinstance(content, str) else (_BINARY, content)
    if (length := len(payload)) < 126:
        return pack("!BB", kind, length) + payload
    return (pack("!BBH", kind, 126, length) if length < 2**16 else pack("!BBQ", kind, 127, length)) + payload
