"""Each folder here holds a site as a release left it. Never edit one."""

import json
from importlib.metadata import version

import httpx
import pytest

from games.records import export
from games.records.verify import verify
from tests.releases.databases import SQLite
from tests.releases.record import HERE, KILLED, PASSWORD, answer_to, greeting_for, operations_of
from tests.support.server import Player, Server

RELEASES = sorted(path.parent.name for path in HERE.glob("*/site.sql"))


def only_the_fields_of(old, new):
    """Answers may gain fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: only_the_fields_of(old[name], new[name]) for name in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_the_fields_of, old, new))
    return new


def can_log_in(site, name):
    form = {"login": name, "password": PASSWORD, "csrfmiddlewaretoken": "x" * 32}
    return httpx.post(f"{site.url}/accounts/login/", data=form, cookies={"csrftoken": "x" * 32}).is_redirect


def test_this_version_is_recorded():
    assert version("wildcall") in RELEASES
    assert sorted(folder.name for folder in KILLED.iterdir()) == RELEASES


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("is_restored", [False, True], ids=["in place", "from a backup"])
@pytest.mark.end_to_end
def test_a_released_site_opens_whole_answers_the_same_and_plays_on(release, is_restored, tmp_path):
    facts = json.loads((HERE / release / "facts.json").read_text())
    (tmp_path / "data").mkdir()
    file = tmp_path / ("backup.sqlite3" if is_restored else "data/wildcall.sqlite3")
    SQLite(file).load((HERE / release / "site.sql").read_text("utf-8"))
    site = Server(tmp_path, WILDCALL_PAUSE_SCALE="0")
    if is_restored:
        assert site.run("restore", file).returncode == 0

    with site:
        # This reads every column of every table through today's models.
        assert site.run("dumpdata", "--all").returncode == 0
        player = Player(site, **facts["keys"])
        for route, answer in facts["answers"].items():
            assert only_the_fields_of(answer, answer_to(player, route)) == answer, route
        assert set(facts["operations"]) <= set(operations_of(player))
        greeting = greeting_for(player, facts["ended"][0])
        assert only_the_fields_of(facts["greeting"], greeting) == facts["greeting"]
        assert can_log_in(site, player.name)

        assert player.send(facts["running"], player.match(facts["running"])["view"]["legal"][0]).is_success
        assert player.send(facts["running"], {"type": "resign"}).json()["status"] == "finished"
        for match_id in facts.get("running_editions", []):
            assert player.play_out(match_id)[-1]["status"] == "finished"
        for match_id in [*facts["ended"], facts["running"], *facts.get("running_editions", [])]:
            assert verify(export.read(player.http.get(f"matches/{match_id}/export/").content))
        assert " ERROR " not in site.output()
