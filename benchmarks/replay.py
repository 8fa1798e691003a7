"""How long the server takes to serve any position, and the whole timeline, of a very long match."""

import os
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measuring import report_pages
from tests.support.server import Server

LEAST_EVENTS = 5000
POSITIONS = 1000


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), WILDCALL_PAUSE_SCALE="0") as server:
        player, events = server.player(), 0
        while events < LEAST_EVENTS:
            match_id = player.create(*[{"bot": "random"}] * 3, rules={"target": 1500})
            events = player.play_out(match_id)[-1]["seq"]
        print(f"A match of {events} events, on {os.cpu_count()} cores.")

        route = f"matches/{match_id}"
        wanted = Random(0).sample(range(events + 1), POSITIONS)
        report_pages("One position", player.http, [f"{route}/replay/?seq={seq}" for seq in wanted])
        report_pages("The whole timeline", player.http, [f"{route}/timeline/"] * 10)
        size = player.http.get(f"{route}/timeline/").num_bytes_downloaded
        print(f"The timeline is {size // 1000} KB compressed.")


if __name__ == "__main__":
    main()
