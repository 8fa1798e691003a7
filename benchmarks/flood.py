"""How long a move takes at one table while another client floods the server, and reconnects when cut off."""

import json
import tempfile
import time
from contextlib import suppress
from functools import partial
from multiprocessing import Process
from pathlib import Path

from websockets.exceptions import WebSocketException

from benchmarks.measuring import milliseconds, report
from tests.support.server import Player, Server, receive

MOVES = 200


def flood(player: Player, match_id: str) -> None:
    while True:
        with suppress(WebSocketException, OSError), player.socket(match_id, max_queue=None) as socket:
            while True:
                socket.send('{"type": "call_uno", "id": "again"}')


def time_moves(server: Server) -> list[float]:
    """At two seats, a Skip gives the same player the next turn."""

    def move(number: int) -> None:
        socket.send(json.dumps({"type": "play", "card": "RS", "id": str(number)}))
        receive(socket, "update")

    staged, times = server.stage(names=["One", "Two"], hands=["RS " * (MOVES + 2), "G1"], turn_seconds=0), []
    with Player(server, **staged["seats"][0]).socket(staged["id"]) as socket:
        receive(socket, "presence")
        for number in range(MOVES):
            time.sleep(0.05)
            times.append(milliseconds(partial(move, number)))
    return times


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        report("A move", time_moves(server))
        flooder = server.player()
        flooding = Process(target=flood, args=[flooder, flooder.create({"bot": "normal"})], daemon=True)
        flooding.start()
        report("A move beside a flood", time_moves(server))
        flooding.kill()


if __name__ == "__main__":
    main()
