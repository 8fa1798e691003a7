from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from games.api.sockets.consumer import match_socket
from games.api.sockets.personal.consumer import personal_socket

_routes: list[Any] = [
    path("ws/matches/<slug:match_id>/", match_socket),  # type: ignore[arg-type]
    path("ws/me/", personal_socket),  # type: ignore[arg-type]
    re_path("", WebsocketDenier.as_asgi()),  # type: ignore[arg-type]
]
sockets = CookieMiddleware(URLRouter(_routes))
