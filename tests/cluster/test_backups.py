import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest

from games.records import export
from games.records.verify import verify
from tests.support import programs
from tests.support.server import Player, Server, wait_for
from tests.support.services import postgres

pytestmark = pytest.mark.xdist_group("backups")


def snapshot_of(player, finished, running):
    routes = [
        f"matches/{finished}/export/",
        f"matches/{running}/events/",
        f"players/{player.name}/",
        "me/matches/",
        "stats/",
    ]
    return [player.http.get(route).raise_for_status().json() for route in routes]


@pytest.fixture(scope="module")
def backup(tmp_path_factory):
    """A file, taken from a running site, and how to tell that another site is the same."""
    with Server(tmp_path_factory.mktemp("original"), is_seeded=True, WILDCALL_PAUSE_SCALE="0") as site:
        keys = site.backstage("account", username="Éclair")
        player = Player(site, **keys)
        finished = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
        player.play_out(finished)
        running = player.create({"bot": "normal"})
        # Once it is the player's turn, nothing more happens.
        wait_for(lambda: player.match(running)["view"]["legal"])
        wait_for(lambda: player.http.get("stats/").json()["matches"])
        before, path = snapshot_of(player, finished, running), site.folder / "backup.sqlite3"
        assert site.run("backup", path).returncode == 0
        assert "File exists" in site.run("backup", path).stderr
        key = (site.folder / "data/secret-key").read_text()

    def check(restored):
        restored.env["WILDCALL_SECRET_KEY"] = key
        with restored:
            again = Player(restored, **keys)
            assert snapshot_of(again, finished, running) == before
            assert httpx.get(f"{restored.url}/api/v1/me/", cookies={"sessionid": keys["session"]}).is_success
            assert again.send(running, {"type": "resign"}).json()["status"] == "finished"
            assert verify(export.read(again.http.get(f"matches/{running}/export/").content))
            assert restored.player().id > again.id

    return path, check


def test_a_backup_restores_into_an_empty_site_and_only_an_empty_one(backup, tmp_path):
    (path, check), site = backup, Server(tmp_path, is_first_start=True)
    assert site.run("restore", path).stdout == "Restored. Players: 1. Matches: 2.\n"
    assert "already has players" in site.run("restore", path).stderr
    check(site)


def test_a_site_moves_to_postgresql_and_comes_back_whole_from_pg_dump(backup, tmp_path):
    path, check = backup
    with postgres() as first, postgres() as second:
        moved = Server(tmp_path, DATABASE_URL=first.url).run("restore", path)
        assert moved.returncode == 0, moved.stderr
        dump = subprocess.run(
            [programs.find("pg_dump"), "--format", "custom", first.url], capture_output=True, check=True
        )
        restore = [programs.find("pg_restore"), "--single-transaction", "--dbname", second.url]
        subprocess.run(restore, input=dump.stdout, check=True)
        check(Server(tmp_path, DATABASE_URL=second.url))


def test_a_file_that_cannot_be_restored_is_explained_in_a_line(backup, tmp_path):
    whole = backup[0].read_bytes()
    files = {"text": b"Not a database", "empty": b"", "cut": whole[: len(whole) // 2], "newer": whole}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "newer")) as newer, newer:
        newer.execute("INSERT INTO django_migrations VALUES (9999, 'matches', '9999_future', '2999-01-01')")
    reasons = dict.fromkeys(files, "not a Wildcall backup") | {"newer": "Upgrade first", "missing": "no file"}
    for name, reason in reasons.items():
        [line] = Server(tmp_path).run("restore", name).stderr.splitlines()
        assert reason in line


def test_a_backup_of_no_site_is_refused_and_makes_none(tmp_path):
    assert "There is no site" in Server(tmp_path, is_first_start=True).run("backup", "file").stderr
    assert not (tmp_path / "file").exists()
