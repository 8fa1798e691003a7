"""A class logs in at once from one address: how many get in, and how long a move takes meanwhile."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

from benchmarks.measuring import milliseconds, report
from tests.support.classroom import Classroom
from tests.support.server import Player, Server, receive

PUPILS = 60
QUIET_MOVES = 100
# At two seats, a Skip gives the same player the next turn.
_HANDS = ["RS " * 1000, "G1"]


def main() -> None:
    def move() -> None:
        socket.send(json.dumps({"type": "play", "card": "RS", "id": str(next(numbers))}))
        receive(socket, "update")

    def timed_move() -> float:
        time.sleep(0.1)
        return milliseconds(move)

    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        ThreadPoolExecutor() as aside,
    ):
        pupils, numbers = Classroom(server, PUPILS), count()
        staged = server.stage(names=["One", "Two"], hands=_HANDS, turn_seconds=0)
        with Player(server, **staged["seats"][0]).socket(staged["id"]) as socket:
            receive(socket, "presence")
            report("A move", [timed_move() for _ in range(QUIET_MOVES)])
            began, logins, times = time.monotonic(), aside.submit(pupils.log_in), []
            while not logins.done():
                times.append(timed_move())
            report("A move beside the logins", times)
        admitted = sum(answer.is_redirect for answer in logins.result())
        print(f"{admitted} of {PUPILS} got in, the last after {time.monotonic() - began:.1f} s.")


if __name__ == "__main__":
    main()
