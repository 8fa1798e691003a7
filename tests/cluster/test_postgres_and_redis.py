import os
import subprocess
import sys

import psycopg
import pytest
import redis

from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.services import postgres, redis_server


def test_a_match_is_played_through_postgresql_and_redis_and_its_log_cannot_be_changed(tmp_path):
    with (
        postgres() as database_url,
        redis_server() as redis_url,
        Server(
            tmp_path, DATABASE_URL=database_url, REDIS_URL=redis_url, WILDCALL_PAUSE_SCALE="0.02"
        ) as server,
        psycopg.connect(database_url, autocommit=True) as database,
    ):
        player = server.player()
        last = player.play_out(player.create({"bot": "normal"}, rules={"target": 0}))[-1]
        assert last["status"] == "finished"

        for statement in (
            "UPDATE matches_event SET seq = 0",
            "DELETE FROM matches_event",
            "TRUNCATE matches_event",
        ):
            with pytest.raises(psycopg.IntegrityError, match="append-only"):
                database.execute(statement)
        assert database.execute("SELECT count(*) FROM matches_event").fetchone() == (last["seq"],)
        assert {"cmdstat_publish", "cmdstat_lpush"} <= redis.from_url(redis_url).info("commandstats").keys()
        assert " ERROR " not in server.output()


def test_the_tests_of_stored_matches_pass_on_postgresql_too():
    suites = [
        "tests/matches",
        "tests/accounts",
        *(f"tests/api/test_{name}.py" for name in ("matches", "chat", "lists")),
    ]
    with postgres() as url:
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *suites]
        env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        result = subprocess.run(
            command, cwd=ROOT, env=env | {"TEST_DATABASE_URL": url}, capture_output=True, text=True
        )
    assert result.returncode == 0, result.stdout
