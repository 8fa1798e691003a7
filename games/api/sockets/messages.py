"""What the socket sends."""

from datetime import datetime
from typing import Any, TypeAlias

from games.api import codec, wire
from games.api.errors import Error
from games.engine.tagged import Tagged
from games.engine.views import View
from games.matches.models import Status


class Update(Tagged, frozen=True):
    """``now`` is the server's time, by which a client can correct its own for its clocks."""

    seq: int
    status: Status
    events: list[dict[str, Any]]
    view: View
    clock: wire.Clock | None
    time_limit: wire.TimeLimit | None
    now: datetime


class Ack(Tagged, frozen=True):
    id: str
    seq: int


class Refused(Tagged, frozen=True):
    id: str | None
    error: Error


class Heartbeat(Tagged, frozen=True):
    seq: int


class Table(Tagged, frozen=True):
    table: wire.Table


class Presence(Tagged, frozen=True):
    seats: list[int]
    spectators: int


class Chat(Tagged, frozen=True):
    message: wire.Message


class ChatDeleted(Tagged, frozen=True):
    id: int


ServerMessage: TypeAlias = Update | Ack | Refused | Heartbeat | Table | Presence | Chat | ChatDeleted


def as_text(message: Tagged) -> str:
    return codec.encode(message).decode()
