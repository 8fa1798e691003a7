import psycopg
import pytest

from tests.support.cluster import Cluster
from tests.support.server import wait_for

pytestmark = pytest.mark.xdist_group("tournament")

WAITING_TO_SEAT = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'tournaments_sitting'::regclass"


def test_a_worker_killed_between_rounds_loses_no_result_and_seats_no_round_twice(tmp_path):
    def shown(player=None):
        return (player or host).http.get(route).raise_for_status().json()

    def play_round():
        """At each table, whoever came later resigns."""
        tables = {shown(player)["my_match"]: player for player in players}
        for match_id, player in tables.items():
            player.send(match_id, {"type": "resign"}).raise_for_status()

    with (
        Cluster(tmp_path, only=["web-1", "worker", "beat"]) as cluster,
        psycopg.connect(cluster.parts["postgres"].url, autocommit=True) as sql,
    ):
        host, worker = cluster.player(), cluster.parts["worker"]
        players = [cluster.player() for _player in range(4)]
        plan = {"name": "Cup", "table_size": 2, "rounds": 2, "turn_seconds": 600, "break_seconds": 3600}
        route = f"tournaments/{host.http.post('tournaments/', json=plan).json()['id']}/"
        for player in players:
            player.http.post(f"{route}join/").raise_for_status()
        host.http.post(f"{route}start/").raise_for_status()

        worker.kill()
        play_round()
        assert {row["points"] for row in shown()["standings"]} == {0}
        worker.launch()
        wait_for(lambda: shown()["next_round_at"], "the break")

        # The worker is held with the next round's matches made, and its sittings not yet stored.
        with psycopg.connect(cluster.parts["postgres"].url) as holder:
            holder.execute("LOCK TABLE tournaments_sitting IN EXCLUSIVE MODE")
            sql.execute("UPDATE tournaments_tournament SET next_round_at = now(), due_at = now()")
            wait_for(lambda: sql.execute(WAITING_TO_SEAT).fetchone(), "the worker to seat the round")
            worker.kill()
        assert shown()["round"] == 1
        worker.launch()
        wait_for(lambda: shown()["round"] == 2, "the second round")

        play_round()
        wait_for(lambda: shown()["status"] == "finished", "the end")
        assert [row["rounds"] for row in shown()["standings"]] in (
            [[12, 12], [12, 0], [0, 12], [0, 0]],
            [[12, 12], [0, 12], [12, 0], [0, 0]],
        )
        assert sql.execute("SELECT count(*) FROM matches_match").fetchone() == (4,)
