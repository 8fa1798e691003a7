"""A tournament of 500 on a real server: how long a round takes to be seated, announced and dealt."""

import argparse
import json
import tempfile
import time
from pathlib import Path

from websockets.sync.client import ClientConnection, connect

from tests.support.server import PATIENCE, Server, wait_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        host = server.player()
        plan = {"name": "Open", "rounds": asked.rounds, "turn_seconds": 600, "break_seconds": 3600}
        tournament_id = host.http.post("tournaments/", json=plan).raise_for_status().json()["id"]
        route, address = f"tournaments/{tournament_id}/", f"ws://127.0.0.1:{server.port}/ws/me/"
        sockets = [
            server.cleanup.enter_context(
                connect(
                    address,
                    additional_headers={"Authorization": f"Bearer {token}"},
                    proxy=None,
                    max_queue=None,
                )
            )
            for token in server.backstage("enter_guests", tournament_id=tournament_id, count=asked.players)
        ]
        for number in range(1, asked.rounds + 1):
            began = time.monotonic()
            tables = host.http.post(f"{route}start/").raise_for_status().json()["tables"]
            seated = time.monotonic() - began
            for socket in sockets:
                _await_table(socket, number)
            told = time.monotonic() - began
            wait_for(lambda: not server.backstage("undealt_tables", tournament_id=tournament_id), "the deals")
            dealt = time.monotonic() - began
            print(
                f"Round {number}: {asked.players} seated at {len(tables)} tables in {seated:.2f} s, "
                f"all told in {told:.2f} s, all dealt in {dealt:.2f} s."
            )
            server.backstage("finish_round", tournament_id=tournament_id)
            wait_for(
                lambda: (
                    (shown := host.http.get(route).json())["next_round_at"] or shown["status"] == "finished"
                )
            )


def _await_table(socket: ClientConnection, number: int) -> None:
    while (news := json.loads(socket.recv(PATIENCE)))["type"] != "tournament" or news["round"] != number:
        pass


if __name__ == "__main__":
    main()
