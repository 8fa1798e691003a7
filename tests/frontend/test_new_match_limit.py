from games.matches.models import Match
from games.ranking import queue
from tests.support.factories import started_match
from tests.support.records import play_on

QUICK_MATCH = {"bots": 1, "level": "normal", "target": 0}


def test_the_pages_and_the_api_share_one_limit_on_new_matches(client, clock, duel, ana):
    finished = play_on(started_match([ana, None], {"target": 0, "hand_size": 3}))
    client.force_login(ana)
    for _ in range(119):
        client.post("/api/v1/matches/", {}, "application/json")
    assert "/m/" in client.post("/play/", QUICK_MATCH).url

    for path in (
        "/play/",
        "/tables/new/",
        f"/m/{finished.id}/rematch/",
        "/ranked/duel/join/",
        "/api/v1/matches/",
    ):
        assert client.post(path, QUICK_MATCH).status_code == 429, path
    assert (Match.objects.count(), queue.ticket_of(duel, ana)) == (2, None)
    assert client.get("/tables/new/").status_code == 200
    clock.advance(61)
    assert "/m/" in client.post("/play/", QUICK_MATCH).url
