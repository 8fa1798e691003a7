"""What Daphne alone spends on passing one message to four sockets."""

import asyncio
import json
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from benchmarks.moves.clients import SEATS, open_socket
from benchmarks.moves.meter import Cost, Load, Meter
from tests.support.programs import ROOT
from tests.support.services import Service, free_port

Room = list[ClientConnection]


@asynccontextmanager
async def echoing(room_count: int, seconds: float) -> AsyncIterator[Load]:
    """A load in which each room sends its next message as soon as everybody has the last."""
    port = free_port()
    flags = ["--bind", "127.0.0.1", "--port", str(port), "--verbosity", "0"]
    command = [sys.executable, "-m", "daphne", *flags, "benchmarks.moves.echo:application"]
    with Service(command, partial(_listens, port), cwd=ROOT) as daphne:
        daphne.wait_until_ready()
        addresses = [f"ws://127.0.0.1:{port}/{number}" for number in range(room_count)]
        rooms = [[await open_socket(address) for _ in range(SEATS)] for address in addresses]
        yield partial(_flat_out, daphne.process.pid, rooms, seconds)
        await asyncio.gather(*(member.close() for room in rooms for member in room))


async def _flat_out(pid: int, rooms: list[Room], seconds: float) -> Cost:
    async def echo(room: Room) -> int:
        count = 0
        while meter.seconds < seconds:
            await room[count % SEATS].send(json.dumps({"type": "play", "card": "R7", "id": uuid4().hex}))
            for member in room:
                await member.recv()
            count += 1
        return count

    meter = Meter({"daphne": pid})
    return meter.read(sum(await asyncio.gather(*map(echo, rooms))))


def _listens(port: int) -> bool:
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
