import pytest

from games.matches import moderating
from games.ranking import results, tasks
from games.ranking.models import Rating
from tests.api.conftest import error_of
from tests.support.factories import GuestFactory, UserFactory, started_match
from tests.support.ranked import beat
from tests.support.server import wait_for


def test_a_ticket_from_joining_to_being_seated(api, ana, ben, clock):
    assert error_of(api(ana, "GET pools/duel/ticket/")) == (404, "not_found")
    api(ana, "POST pools/duel/ticket/")
    clock.advance(4)
    ticket = api(ben, "POST pools/duel/ticket/").json()
    assert (ticket["match"], ticket["waited_seconds"], ticket["bots_offered"]) == (None, 0, False)
    assert (ticket["pool"]["waiting"], ticket["pool"]["longest_wait_seconds"]) == (2, 4)
    assert [pool["waiting"] for pool in api(None, "GET pools/").json()["results"]] == [2, 0, 0]
    tasks.make_matches()
    match_id = api(ana, "GET pools/duel/ticket/").json()["match"]
    assert api(ben, f"GET matches/{match_id}/").json()["table"]["ranked"]
    assert [row["id"] for row in api(ana, "GET me/matches/?ranked=true").json()["results"]] == [match_id]
    assert api(ana, "GET me/matches/?ranked=false").json()["results"] == []


def test_leaving_and_taking_the_offer_of_bots(api, ana, clock):
    api(ana, "POST pools/duel/ticket/")
    assert api(ana, "DELETE pools/duel/ticket/").status_code == 204
    assert error_of(api(ana, "POST pools/duel/ticket/bots/")) == (404, "not_found")
    api(ana, "POST pools/duel/ticket/")
    assert error_of(api(ana, "POST pools/duel/ticket/bots/")) == (409, "too_soon_for_bots")
    clock.advance(15)
    match_id = api(ana, "POST pools/duel/ticket/bots/").json()["match"]
    assert api(ana, "POST pools/duel/ticket/bots/").json()["match"] == match_id
    assert api(ana, f"GET matches/{match_id}/ratings/").json()["against_bots"]


def test_who_cannot_queue_is_told_why(api, duel, ana):
    assert error_of(api(None, "GET pools/duel/ticket/")) == (401, "not_authenticated")
    assert error_of(api(GuestFactory(), "POST pools/duel/ticket/")) == (403, "not_eligible")
    duel.is_open = False
    duel.save()
    assert error_of(api(ana, "POST pools/duel/ticket/")) == (404, "not_found")


def test_what_a_match_did_to_the_ratings(api, duel, ana, ben):
    def ratings(match):
        return api(ana, f"GET matches/{match.id}/ratings/").json()

    assert ratings(started_match([ana, None]))["status"] == "unrated"
    match = beat(duel, ana, ben, applied=False)
    assert ratings(match) == {
        "status": "pending",
        "pool": "duel",
        "against_bots": False,
        "changes": [],
        "weight": 1,
    }
    results.apply(match.id)
    change = ratings(match)["changes"][match.seat_of(ana).number]
    assert (ratings(match)["status"], change["before"], change["provisional"]) == ("rated", 1500, True)
    assert change["after"] == api(None, "GET players/ANA/").json()["ratings"]["duel"]["rating"] > 1500
    moderating.annul(match)
    tasks.correct_ratings()
    assert (ratings(match)["status"], ratings(match)["changes"]) == ("annulled", [])


def test_a_profile_its_history_the_leaderboard_and_the_sites_figures(api, duel, ana, ben):
    for _ in range(2):
        beat(duel, ana, ben)
    profile = api(ben, "GET players/ana/").json()
    assert (
        profile["rivals"]
        == [profile["against_me"]]
        == [{"name": "ben", "username": "ben", "matches": 2, "ahead": 2, "behind": 0, "face": ben.face}]
    )
    assert (profile["stats"]["wins"], profile["bot_ratings"]) == (2, {})
    assert api(None, "GET players/ana/?company=bots").json()["stats"]["wins"] == 0
    first, second = (
        point["rating"] for point in api(None, "GET players/ana/ratings/duel/").json()["results"]
    )
    assert 1500 < first < second == profile["ratings"]["duel"]["rating"]

    board = api(ben, "GET leaderboards/duel/").json()
    assert (board["results"], board["next"]) == ([profile["ratings"]["duel"], board["me"]], None)
    assert api(ben, "GET leaderboards/duel/?against_bots=true").json() == {
        "results": [],
        "next": None,
        "me": None,
    }
    site = api(None, "GET stats/").json()
    assert (site["players"], site["matches"], site["totals"]["forfeits"]) == (2, 2, 2)


def test_a_leaderboard_page_takes_the_same_queries_however_full(api, duel, django_assert_num_queries):
    for players in (1, 60):
        Rating.objects.bulk_create(
            Rating(pool=duel, player=user) for user in UserFactory.create_batch(players)
        )
        with django_assert_num_queries(3):
            page = api(None, "GET leaderboards/duel/").json()
    rest = api(None, "GET " + page["next"].partition("/api/v1/")[2]).json()
    rows = page["results"] + rest["results"]
    assert ([row["place"] for row in rows], len({row["username"] for row in rows})) == ([1] * 61, 61)


@pytest.mark.parametrize(
    ("route", "status"),
    [
        ("leaderboards/none/", 404),
        ("leaderboards/duel/?after=-1", 400),
        ("players/nobody/", 404),
        ("players/ana/?company=cats", 400),
        ("players/ana/ratings/none/", 404),
    ],
)
def test_a_bad_request_is_explained(api, ana, route, status):
    assert error_of(api(None, f"GET {route}"))[0] == status


def test_the_real_worker_seats_and_rates(server):
    players = [server.player(), server.player()]
    for player in players:
        player.http.post("pools/daily/ticket/").raise_for_status()
    match_id = wait_for(lambda: players[0].http.get("pools/daily/ticket/").json()["match"])
    players[0].send(match_id, {"type": "resign"}).raise_for_status()
    ratings = wait_for(lambda: players[1].http.get(f"players/{players[1].name}/").json()["ratings"])
    assert ratings["daily"]["rating"] > 1500
