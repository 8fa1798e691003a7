"""What Daphne alone spends on passing one message to four sockets."""

import asyncio
import json
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from benchmarks.moves.clients import SEATS, open_socket
from benchmarks.moves.meter import Meter
from tests.support.programs import ROOT
from tests.support.services import Service, free_port


async def milliseconds_an_echo(rooms: int, seconds: float) -> float:
    with _daphne() as (port, pid):
        sockets = [
            [await open_socket(f"ws://127.0.0.1:{port}/{room}") for _ in range(SEATS)]
            for room in range(rooms)
        ]
        meter = Meter({"daphne": pid})
        echoes = await asyncio.gather(*(_echo_for(seconds, room, meter) for room in sockets))
        cost = meter.read(sum(echoes)).cpu_ms
        await asyncio.gather(*(member.close() for room in sockets for member in room))
    return cost


async def _echo_for(seconds: float, room: list[ClientConnection], meter: Meter) -> int:
    count = 0
    while meter.seconds < seconds:
        await room[count % SEATS].send(json.dumps({"type": "play", "card": "R7", "id": uuid4().hex}))
        for member in room:
            await member.recv()
        count += 1
    return count


@contextmanager
def _daphne() -> Iterator[tuple[int, int]]:
    def listens() -> bool:
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True
        return False

    port = free_port()
    flags = ["--bind", "127.0.0.1", "--port", str(port), "--verbosity", "0"]
    command = [sys.executable, "-m", "daphne", *flags, "benchmarks.moves.echo:application"]
    with Service(command, listens, cwd=ROOT) as service:
        yield port, service.wait_until_ready().process.pid
