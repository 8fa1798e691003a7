"""Players on sockets. They share the machine with the server, so they read no more than they need."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count, cycle
from random import Random
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 4
BOTS = ("easy", "normal", "hard")
# The longest there is, so that none ends during a load.
LONG_MATCH = {"target": 2000}
_PATIENCE = 60
# The server was first: it makes a lone pass by itself, and bots catch a missed call.
_OVERTAKEN = {"stale", "nothing_to_call", "nothing_to_catch"}


class ServerError(Exception):
    """A 500, or the same on a socket."""


class _View(msgspec.Struct):
    legal: list[dict[str, Any]]
    hand: list[str]
    round: int


class _Message(msgspec.Struct):
    type: str
    seq: int = 0
    status: str = ""
    events: list[msgspec.Raw] = []
    view: _View | None = None
    error: dict[str, str] = {}


_decode = msgspec.json.Decoder(_Message).decode


async def open_socket(
    address: str, headers: Mapping[str, str] | None = None, **options: Any
) -> ClientConnection:
    usual = {"proxy": None, "compression": None, "ping_interval": None, "open_timeout": _PATIENCE}
    return await connect(address, additional_headers=headers, **usual | options)


class Table:
    """Everybody who is not a bot at one match. They play a random card if they can, or else draw.

    Nobody goes out before the round has had ``round_length`` moves, or tables that play without
    thinking would spend most of their time at the score sheet.
    """

    def __init__(self, match_id: str, tokens: Sequence[str], rng: Random) -> None:
        self.id, self.tokens = match_id, tokens
        self.round_length: float = 0
        self.calls_uno = True
        # By anybody, as the first seat heard of them.
        self.moves_seen = 0
        self._rng, self._ids = rng, count()
        self._round, self._moves_in_round = 0, 0
        self._answer: _Message | None = None
        self._news = asyncio.Event()

    async def connect(self, ports: Sequence[int]) -> None:
        """Seats take turns at the ports."""
        sockets = [
            await open_socket(
                f"ws://127.0.0.1:{port}/ws/matches/{self.id}/", {"Authorization": f"Bearer {token}"}
            )
            for port, token in zip(cycle(ports), self.tokens)
        ]
        await self.sit(sockets)

    async def sit(self, sockets: Sequence[ClientConnection]) -> None:
        self._sockets, self._updates = sockets, [_Message("update") for _ in sockets]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(len(sockets))]
        for reader in self._readers:
            reader.add_done_callback(lambda _: self._news.set())
        await self._until(lambda: all(update.seq for update in self._updates))

    async def listen(self) -> None:
        await asyncio.wait(self._readers, return_when=asyncio.FIRST_COMPLETED)
        self._check_sockets()

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets), *self._readers)

    @property
    def is_over(self) -> bool:
        return self._updates[0].status != "playing"

    @property
    def can_move(self) -> bool:
        return self._mover() is not None

    @property
    def must_pass(self) -> bool:
        seat = self._mover()
        return seat is not None and self._updates[seat].view.legal == [{"type": "pass"}]

    async def wait_for_a_turn(self) -> None:
        await self._until(lambda: self.can_move or self.is_over)

    async def move(self) -> float | None:
        """The seconds until it was acknowledged and everybody had it, or None if no move was stored."""
        if (seat := self._mover()) is None:
            return None
        update, self._answer = self._updates[seat], None
        command = self._choose(update.view) | {"id": str(next(self._ids)), "seen": update.seq}
        sent_at = time.perf_counter()
        await self._sockets[seat].send(msgspec.json.encode(command), text=True)
        await self._until(self._is_settled)
        if self._answer.type == "ack":
            return time.perf_counter() - sent_at
        if self._answer.error["code"] == "server_error":
            raise ServerError
        if self._answer.error["code"] not in _OVERTAKEN:
            raise RuntimeError(f"{command} was refused: {self._answer.error}")
        await self._until(lambda: self._updates[seat].seq > update.seq)
        return None

    def _mover(self) -> int | None:
        latest = max(update.seq for update in self._updates)
        for seat, update in enumerate(self._updates):
            if update.seq == latest and any(
                move["type"] in ("draw", "pass", "choose_color") for move in update.view.legal
            ):
                return seat
        return None

    def _choose(self, view: _View) -> dict[str, Any]:
        self._moves_in_round = self._moves_in_round + 1 if view.round == self._round else 0
        self._round = view.round
        may_play = len(view.hand) > 1 or self._moves_in_round >= self.round_length
        plays = [move for move in view.legal if move["type"] == "play" and may_play]
        others = [move for move in view.legal if move["type"] != "play"]
        return self._rng.choice(plays or others) | {"uno": self.calls_uno}

    def _is_settled(self) -> bool:
        return self._answer is not None and all(update.seq >= self._answer.seq for update in self._updates)

    async def _read(self, seat: int) -> None:
        with suppress(ConnectionClosed):
            async for raw in self._sockets[seat]:
                message = _decode(raw)
                if message.type == "update":
                    self.moves_seen += bool(seat == 0 and self._updates[0].seq and message.events)
                    self._updates[seat] = message
                elif message.type in ("ack", "refused"):
                    self._answer = message
                self._news.set()

    def _check_sockets(self) -> None:
        for reader in self._readers:
            if reader.done():
                raise reader.exception() or ConnectionError("The socket was closed.")

    async def _until(self, condition: Callable[[], bool]) -> None:
        async with asyncio.timeout(_PATIENCE):
            while not condition():
                self._check_sockets()
                self._news.clear()
                await self._news.wait()
