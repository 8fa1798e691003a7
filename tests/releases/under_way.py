"""A site that is killed in the middle of everything, and what it still owes."""

import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.releases import databases
from tests.support.receivers import MailServer
from tests.support.server import Player, Server, wait_for

NAMES = ["first", "second", "third"]
SHORT = {"target": 0, "hand_size": 4}


def play_out_together(players, match_id):
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda player: player.play_out(match_id), players))


def seat_from_queue(players, pool):
    """Those who are waiting already keep their places."""
    for player in players:
        player.http.post(f"pools/{pool}/ticket/").raise_for_status()
    return wait_for(lambda: players[0].http.get(f"pools/{pool}/ticket/").json()["match"], "a ranked match")


def _draw(players, match_id):
    def whose_turn():
        draw = {"type": "draw"}
        return [player for player in players if draw in player.match(match_id)["view"]["legal"]]

    wait_for(whose_turn)[0].send(match_id, {"type": "draw"}).raise_for_status()


def _begin_everything(site):
    keys = [site.backstage("account", username=name) for name in NAMES]
    first, second, third = (Player(site, **each) for each in keys)
    address = {"user_id": second.id, "email": "second@example.org", "verified": True}
    site.backstage("create", model="account.EmailAddress", values=address)
    for pace, seconds in [("live", 600), ("daily", 24 * 3600)]:
        pool = {"slug": f"short-{pace}", "name": pace, "seats": 2, "pace": pace, "turn_seconds": seconds}
        site.backstage("create", model="ranking.Pool", values=pool | {"options": SHORT})

    reviewed = first.create({"player": third.name}, rules=SHORT)
    third.http.post(f"matches/{reviewed}/join/").raise_for_status()
    play_out_together([first, third], reviewed)
    third.http.post("pools/short-daily/ticket/").raise_for_status()
    ranked = seat_from_queue([first, second], "short-live")
    _draw([first, second], ranked)
    invitation = first.create({"player": second.name}, pace="daily")
    # It is in the site now, and its e-mail waits for five minutes.
    wait_for(lambda: second.http.get("me/notifications/").json()["results"])
    bots = first.create({"bot": "expert"}, {"bot": "normal"}, rules=SHORT)
    wait_for(lambda: first.match(bots)["view"]["legal"])

    # Each of these leaves a worker something to do within seconds.
    daily = first.create({"player": second.name}, pace="daily", rules=SHORT)
    second.http.post(f"matches/{daily}/join/").raise_for_status()
    logs = {match_id: first.events(match_id) for match_id in (ranked, daily, bots)}
    first.http.post(f"matches/{reviewed}/review/").raise_for_status()
    first.send(bots, first.match(bots)["view"]["legal"][0]).raise_for_status()

    matches = {"ranked": ranked, "daily": daily, "bots": bots, "invitation": invitation, "reviewed": reviewed}
    return matches | {"keys": keys, "logs": logs}


def killed_site(kind):
    """Its database as SQL, and the facts that a test needs."""
    with (
        tempfile.TemporaryDirectory() as folder,
        MailServer() as smtp,
        databases.empty(kind, Path(folder)) as database,
    ):
        with Server(Path(folder), EMAIL_URL=f"smtp://127.0.0.1:{smtp.port}", **database.settings) as site:
            facts = _begin_everything(site)
        return database.dump(), facts
