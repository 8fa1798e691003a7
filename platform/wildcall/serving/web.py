"""Daphne, on the main thread."""

import asyncio
import errno
from collections.abc import Awaitable, Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import CommandError
from django.urls import get_resolver

from games.api.codec import MAX_REQUEST_BYTES
from games.matches.live import feed
from wildcall.asgi import application
from wildcall.serving import bodies, interpreter, listening, open_files, streams
from wildcall.serving.protocol import SocketProtocol

# Above the API's own limit, so that a message that is merely too long gets a refusal, not a closed socket.
_MAX_MESSAGE_BYTES = 4 * MAX_REQUEST_BYTES
# Django goes to a thread and back for each piece of a large body.
_BYTES_AT_A_TIME = 1024 * 1024
# A handshake may wait in a queue, and the page waits 15 s for it.
_HANDSHAKE_SECONDS = 20


class WebServer(Server):
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={listening.BACKLOG}"],
            request_buffer_size=_BYTES_AT_A_TIME,
            ready_callable=self._on_ready,
            proxy_forwarded_address_header="X-Forwarded-For" if settings.BEHIND_PROXY else None,
            websocket_handshake_timeout=_HANDSHAKE_SECONDS,
            # This one answers 403, as if the match were not there, so it must never come first.
            websocket_connect_timeout=2 * _HANDSHAKE_SECONDS,
            websocket_max_message_size=_MAX_MESSAGE_BYTES,
            websocket_max_frame_size=_MAX_MESSAGE_BYTES,
        )
        self._host, self._port, self._on_listening = host, port, on_listening
        self._listen_problem: BaseException | None = None

    def run(self) -> None:
        open_files.allow_many()
        super().run()
        if getattr(self._listen_problem, "errno", None) == errno.EADDRINUSE:
            raise CommandError(f"Port {self._port} is already in use. Choose another with --port.")
        if self._listen_problem:
            raise CommandError(f"Cannot listen on {self._host}, port {self._port}: {self._listen_problem}")

    def handle_reply(self, protocol: Any, message: dict[str, Any]) -> Awaitable[None]:  # type: ignore[override]
        sending = super().handle_reply(protocol, message)
        return (
            streams.at_the_clients_pace(protocol, sending)
            if streams.is_streamed(protocol, message)
            else sending
        )

    def listen_success(self, port: Any) -> None:
        listening.accept_gradually(port)
        super().listen_success(port)

    def listen_error(self, failure: Any) -> None:
        self._listen_problem = getattr(failure.value, "socketError", failure.value)
        self.stop()

    def _on_ready(self) -> None:
        if not self.listening_addresses:
            return
        self.ws_factory.protocol = SocketProtocol
        bodies.limit(self.http_factory)
        feed.publisher.loop = asyncio.get_event_loop()
        # Load every view now, rather than during somebody's first request.
        get_resolver().check()
        self._on_listening(self.listening_addresses[0][1])
        interpreter.shorten_pauses()
