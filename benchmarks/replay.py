"""How long the server takes to serve any position, and the whole timeline, of a very long match."""

import os
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import httpx

from tests.support.server import Server

LEAST_EVENTS = 5000
POSITIONS = 1000


def milliseconds(client: httpx.Client, route: str) -> float:
    started = time.perf_counter()
    client.get(route).raise_for_status()
    return (time.perf_counter() - started) * 1000


def report(what: str, times: list[float]) -> None:
    p99 = sorted(times)[int(len(times) * 0.99)]
    print(f"{what}: median {median(times):.1f} ms, p99 {p99:.1f} ms, slowest {max(times):.1f} ms")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), WILDCALL_PAUSE_SCALE="0") as server:
        player, events = server.player(), 0
        while events < LEAST_EVENTS:
            match_id = player.create(*[{"bot": "random"}] * 3, rules={"target": 1500})
            events = player.play_out(match_id)[-1]["seq"]
        print(f"A match of {events} events, on {os.cpu_count()} cores.")

        route = f"matches/{match_id}"
        wanted = Random(0).sample(range(events + 1), POSITIONS)
        report("One position", [milliseconds(player.http, f"{route}/replay/?seq={seq}") for seq in wanted])
        report("The whole timeline", [milliseconds(player.http, f"{route}/timeline/") for _ in range(10)])
        size = player.http.get(f"{route}/timeline/").num_bytes_downloaded
        print(f"The timeline is {size // 1000} KB compressed.")


if __name__ == "__main__":
    main()
