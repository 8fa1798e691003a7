"""Keep what this version stores and answers. Run `python -m tests.releases.record` once for each release."""

import json
import sqlite3
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.support.server import Player, Server, receive, wait_for

HERE = Path(__file__).parent
PASSWORD = "plum orchard 9"
SHORT = {"target": 0}


def _call(player, method, route, **body):
    return player.http.request(method, route, json=body or None).raise_for_status()


def _ranked_match(site, players):
    pool = {"slug": "short", "name": "Short", "seats": 2, "options": SHORT}
    site.backstage("create", model="ranking.Pool", values=pool)
    for player in players:
        _call(player, "POST", "pools/short/ticket/")
    match_id = wait_for(lambda: players[0].http.get("pools/short/ticket/").json()["match"])
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda player: player.play_out(match_id), players))
    wait_for(lambda: players[0].http.get(f"matches/{match_id}/ratings/").json()["status"] == "rated")
    _call(players[0], "POST", f"matches/{match_id}/chat/", text="Good game")
    _call(players[1], "POST", f"matches/{match_id}/reports/", username=players[0].name, reason="A sample")
    _call(players[0], "POST", f"matches/{match_id}/review/")
    wait_for(lambda: players[0].http.get(f"matches/{match_id}/review/").json()["review"])
    return match_id


def _use(site):
    keys = site.backstage("account", username="first", password=PASSWORD)
    first, second = Player(site, **keys), site.player(username="second")
    ranked = _ranked_match(site, [first, second])
    casual = first.create(*[{"bot": "random"}] * 2, rules={"target": 60, "stacking": "any"})
    first.play_out(casual)
    wait_for(lambda: first.http.get("stats/").json()["matches"] == 2)
    _call(first, "PATCH", "me/settings/", auto_moves="off", time_zone="Asia/Tokyo")
    running = first.create({"bot": "normal"}, pace="daily", turn_seconds=24 * 3600)
    wait_for(lambda: first.match(running)["view"]["legal"])
    second.create({"player": "first"}, {"open": True}, pace="daily")
    _call(second, "POST", "me/vacation/", days=1)
    _call(second, "DELETE", "me/vacation/")
    _call(second, "PUT", f"me/blocks/{site.player(username='third').name}/")
    wait_for(lambda: first.http.get("me/notifications/").json()["results"])

    routes = [f"matches/{ranked}/{part}/" for part in ("export", "ratings", "chat", "review")]
    routes += [f"matches/{casual}/", f"matches/{casual}/replay/?seq=105", f"matches/{running}/events/"]
    routes += ["me/", "me/settings/", "players/first/", "players/first/ratings/short/"]
    routes += ["me/matches/?status=finished&rules=official", "pools/", "leaderboards/short/", "stats/"]
    answers = {route: _call(first, "GET", route).json() for route in routes}
    facts = {"keys": keys, "ended": [ranked, casual], "running": running, "answers": answers}
    return facts | {"operations": operations_of(first), "greeting": greeting_for(first, ranked)}


def operations_of(player):
    paths = _call(player, "GET", "schema/?format=json").json()["paths"]
    return [f"{method} {path}" for path, methods in paths.items() for method in methods]


def greeting_for(player, match_id):
    """What a socket is told first, but for the time."""
    with player.socket(match_id) as socket:
        return [receive(socket, kind) | {"now": None} for kind in ("update", "table")]


def main():
    kept = HERE / version("wildcall")
    if kept.exists():
        sys.exit(f"{kept} is already recorded, and must stay as it is.")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), WILDCALL_PAUSE_SCALE="0") as site:
        facts = _use(site)
        site.run("backup", "backup.sqlite3").check_returncode()
        kept.mkdir()
        with closing(sqlite3.connect(site.folder / "backup.sqlite3")) as database:
            (kept / "site.sql").write_text("".join(f"{line}\n" for line in database.iterdump()))
    (kept / "facts.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    main()
