"""Refusing a request's body at its headers. Daphne would take in all of it before Django saw any."""

import asyncio
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from daphne.http_protocol import HTTPFactory, WebRequest
from django.urls import Resolver404, resolve

from games.api import codec
from games.api.errors import Error, ErrorResponse

# Many clients send all of a body before they read the answer, and lose it if we hang up meanwhile.
_LINGER_SECONDS = 5
_MOST_BYTES_DISCARDED = 24 * 1024 * 1024


def limit(factory: HTTPFactory) -> None:
    build = factory.buildProtocol

    def build_limited(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = _LimitedRequest
        return channel

    factory.buildProtocol = build_limited  # type: ignore[method-assign]


class _LimitedRequest(WebRequest):
    """A view whose class has ``max_body_bytes`` may be sent that much."""

    channel: Any
    transport: Any
    _received = 0
    _is_refused = False

    def __init__(self, *args: Any) -> None:
        # Twisted would parse every form for itself, on the thread that serves everyone.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        # Twisted tells a request its own address only after the body.
        self._route = unquote(self.channel._path.decode("latin-1").partition("?")[0])
        is_small = length is not None and length <= codec.MAX_REQUEST_BYTES
        self._most = codec.MAX_REQUEST_BYTES if is_small else _limit_of(self._route)
        if length and length > self._most:
            self._refuse()
        else:
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        if not self._is_refused and self._received > self._most:
            self._refuse()
        if not self._is_refused:
            super().handleContentChunk(data)
        elif self._received > _MOST_BYTES_DISCARDED:
            self.transport.abortConnection()

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self._is_refused:
            self.loseConnection()
            return
        if self._received:
            # Django takes a body that came in chunks, with no length, for an empty one.
            self.requestHeaders.setRawHeaders("Content-Length", [str(self._received)])
        super().requestReceived(command, path, version)

    def handle_exception(self, exception: BaseException) -> None:
        # Daphne would try to begin a second answer. Hanging up shows that the first is not whole.
        if self.startedWriting:
            self.transport.abortConnection()
        else:
            super().handle_exception(exception)

    def _refuse(self) -> None:
        self._is_refused = True
        self.requestHeaders.removeHeader("Expect")
        self.transport.write(_refusal(self._route, self._most))
        self.transport.loseWriteConnection()
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.transport.abortConnection)


def _limit_of(route: str) -> int:
    try:
        view = getattr(resolve(route).func, "view_class", None)
    except Resolver404:
        view = None
    return getattr(view, "max_body_bytes", codec.MAX_REQUEST_BYTES)


def _refusal(route: str, most: int) -> bytes:
    refusal = codec.too_large(most)
    if route.startswith("/api/"):
        status, kind = HTTPStatus.BAD_REQUEST, "application/json"
        body = codec.encode(ErrorResponse(Error(refusal.code, refusal.message)))
    else:
        status, kind = HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "text/plain; charset=utf-8"
        body = refusal.message.encode()
    head = f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\nConnection: close"
    return f"HTTP/1.1 {status.value} {status.phrase}\r\n{head}\r\n\r\n".encode() + body
