"""Keep what this version stores and answers. Run `python -m tests.releases.record` once for each release."""

import json
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from games.engine.editions import EDITIONS
from tests.releases import databases
from tests.releases.under_way import killed_site, play_out_together, seat_from_queue
from tests.support.server import Player, Server, receive, wait_for

HERE = Path(__file__).parent
KILLED = HERE / "killed"
PASSWORD = "plum orchard 9"
SHORT = {"target": 0}


def _call(player, method, route, **body):
    return player.http.request(method, route, json=body or None).raise_for_status()


def _ranked_match(site, players):
    pool = {"slug": "short", "name": "Short", "seats": 2, "options": SHORT}
    site.backstage("create", model="ranking.Pool", values=pool)
    match_id = seat_from_queue(players, "short")
    play_out_together(players, match_id)
    wait_for(lambda: players[0].http.get(f"matches/{match_id}/ratings/").json()["status"] == "rated")
    _call(players[0], "POST", f"matches/{match_id}/chat/", text="Good game")
    _call(players[1], "POST", f"matches/{match_id}/reports/", username=players[0].name, reason="A sample")
    _call(players[0], "POST", f"matches/{match_id}/review/")
    wait_for(lambda: players[0].http.get(f"matches/{match_id}/review/").json()["review"])
    return match_id


def _match_of_each_edition(player):
    """Each is left on the player's turn."""
    made = [player.create({"bot": "easy"}, rules=SHORT | {"edition": slug}) for slug in EDITIONS]
    for match_id in made:
        wait_for(lambda match_id=match_id: player.match(match_id)["view"]["legal"])
    return made


def _club_with_a_tournament(players):
    """Returns the routes that show them."""
    host, other = players
    # A season that ends by itself would change the answers.
    club = f"clubs/{_call(host, 'POST', 'clubs/', name='Sample', season_length='open').json()['slug']}/"
    _call(other, "POST", f"{club}join/")
    plan = {"name": "Sample cup", "rounds": 2, "table_size": 2, "break_seconds": 0, "turn_seconds": 600}
    made = _call(host, "POST", "tournaments/", club=club.split("/")[1], **plan)
    tournament = f"tournaments/{made.json()['id']}/"
    with host.personal_socket(), other.personal_socket():
        for player in players:
            _call(player, "POST", f"{tournament}join/")
        _call(host, "POST", f"{tournament}start/")
        for number in (1, 2):
            wait_for(lambda number=number: host.http.get(tournament).json()["round"] == number)
            play_out_together(players, host.http.get(tournament).json()["my_match"])
    wait_for(lambda: host.http.get(tournament).json()["status"] == "finished")
    wait_for(lambda: [line["matches"] for line in host.http.get(club).json()["standings"]] == [2, 2])
    _call(host, "POST", f"{club}seasons/")
    return [tournament, club, f"{club}members/", f"{club}seasons/", f"{club}seasons/1/"]


def _use(site):
    keys = site.backstage("account", username="first", password=PASSWORD)
    first, second = Player(site, **keys), site.player(username="second")
    ranked = _ranked_match(site, [first, second])
    casual = first.create(*[{"bot": "random"}] * 2, rules={"target": 60, "stacking": "any"})
    first.play_out(casual)
    editions = _match_of_each_edition(first)
    for match_id in editions:
        first.play_out(match_id)
    routes = _club_with_a_tournament([first, second])
    wait_for(lambda: first.http.get("stats/").json()["matches"] == 5)
    shared = _call(first, "PUT", f"matches/{ranked}/share/").json()["key"]
    for asker, asked in [(first, second), (second, first)]:
        _call(asker, "PUT", f"me/friends/{asked.name}/")
    running_editions = _match_of_each_edition(first)
    _call(first, "PATCH", "me/settings/", auto_moves="off", time_zone="Asia/Tokyo")
    running = first.create({"bot": "normal"}, pace="daily", turn_seconds=24 * 3600)
    wait_for(lambda: first.match(running)["view"]["legal"])
    second.create({"player": "first"}, {"open": True}, pace="daily")
    _call(second, "POST", "me/vacation/", days=1)
    _call(second, "DELETE", "me/vacation/")
    _call(second, "PUT", f"me/blocks/{site.player(username='third').name}/")
    wait_for(lambda: first.http.get("me/notifications/").json()["results"])

    routes += [f"matches/{ranked}/{part}/" for part in ("export", "ratings", "chat", "review", "highlights")]
    routes += [f"matches/{match_id}/" for match_id in editions + running_editions]
    routes += [f"shared/{shared}/", "players/first/?edition=flip"]
    routes += [f"matches/{casual}/", f"matches/{casual}/replay/?seq=105", f"matches/{running}/events/"]
    routes += ["me/", "me/settings/", "players/first/", "players/first/ratings/short/"]
    routes += ["me/matches/?status=finished&rules=official", "pools/", "leaderboards/short/", "stats/"]
    answers = {route: answer_to(first, route) for route in routes}
    facts = {"keys": keys, "ended": [ranked, casual, *editions], "answers": answers}
    facts |= {"running": running, "running_editions": running_editions}
    return facts | {"operations": operations_of(first), "greeting": greeting_for(first, ranked)}


def answer_to(player, route):
    """But for the site's address, which has another port each time."""
    return json.loads(_call(player, "GET", route).text.replace(player.server.url, ""))


def operations_of(player):
    paths = _call(player, "GET", "schema/?format=json").json()["paths"]
    return [f"{method} {path}" for path, methods in paths.items() for method in methods]


def greeting_for(player, match_id):
    """What a socket is told first, but for the time."""
    with player.socket(match_id) as socket:
        return [receive(socket, kind) | {"now": None} for kind in ("update", "table")]


def _record_a_used_site(kept):
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), WILDCALL_PAUSE_SCALE="0") as site:
        facts = _use(site)
        site.run("backup", "backup.sqlite3").check_returncode()
        sql = databases.SQLite(site.folder / "backup.sqlite3").dump()
    _keep(kept, {"site.sql": sql, "facts.json": json.dumps(facts) + "\n"})


def _record_killed_sites(kept):
    files = {}
    for kind in databases.KINDS:
        sql, facts = killed_site(kind)
        files |= {f"{kind}.sql": sql, f"{kind}.json": json.dumps(facts) + "\n"}
    _keep(kept, files)


def _keep(folder, files):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")


def main():
    release = version("wildcall")
    if (HERE / release).exists():
        sys.exit(f"{release} is already recorded, and must stay as it is.")
    _record_killed_sites(KILLED / release)
    _record_a_used_site(HERE / release)


if __name__ == "__main__":
    main()
