"""A seeded server repeats itself and waits for the test. A real one does neither."""

from datetime import datetime, timedelta
from uuid import uuid4

import pytest

from games.engine.table.uno_call import WINDOW_SECONDS
from tests.support.server import Player, Server, wait_for

RULES = {"target": 0, "hand_size": 3}


def dealt(player, match_id):
    wait_for(lambda: player.match(match_id)["view"]["round"], "the deal")
    return match_id


def miss_a_call(server):
    staged = server.stage(names=["Ana", None, None], hands=["R1 R2", "G3 G4", "B3 B4"])
    player = Player(server, **staged["seats"][0])
    player.send(staged["id"], {"type": "play", "card": "R1"}).raise_for_status()
    return player, staged["id"]


def test_a_seeded_match_goes_the_same_way_whatever_came_before_and_whoever_added_randomness(server):
    def story(player, match_id):
        player.play_out(dealt(player, match_id))
        # Whether a lone pass is the player's or the server's depends on who is quicker.
        return [event | {"at": None, "automatic": None} for event in player.events(match_id)]

    def table_of(player):
        return player, player.create({"bot": "random"}, {"bot": "normal"}, rules=RULES)

    first = story(*table_of(server.player()))
    assert "card_played" in {event["type"] for event in first}
    player, match_id = table_of(server.player())
    player.send(match_id, {"type": "add_entropy", "value": uuid4().hex})
    assert story(player, match_id) == first


def test_a_seeded_window_has_no_deadline_until_the_test_lets_it_close(server):
    player, match_id = miss_a_call(server)
    wait_for(lambda: player.match(match_id)["view"]["uno_window"]["catchable"])
    assert server.backstage("values", model="matches.Match", where={"pk": match_id}, field="due_at") == [
        "None"
    ]
    with server.window_closing(match_id):
        wait_for(lambda: player.match(match_id)["view"]["uno_window"] is None)


@pytest.mark.end_to_end
def test_a_real_site_has_a_seed_for_each_match_and_its_worker_closes_a_window(tmp_path):
    with Server(tmp_path) as site:
        staged = site.stage(names=["Ana", "Ben"], hands=["R1 R2", "G3 G4"], turn_seconds=0)
        player = Player(site, **staged["seats"][0])
        player.send(staged["id"], {"type": "play", "card": "R1"}).raise_for_status()
        wait_for(lambda: player.match(staged["id"])["view"]["uno_window"] is None, "the window to close")
        at = {event["type"]: datetime.fromisoformat(event["at"]) for event in player.events(staged["id"])}
        assert at["uno_window_closed"] - at["uno_window_opened"] >= timedelta(seconds=WINDOW_SECONDS)

        host = site.player()
        matches = [host.match(host.create({"bot": "normal"})) for _ in range(2)]
        assert len({match["view"]["seed_hash"] for match in matches}) == 2
