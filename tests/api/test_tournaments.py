import pytest

from games.tournaments import tasks
from games.tournaments.models import Tournament
from tests.support.factories import UserFactory
from tests.support.news import logged_in
from tests.support.server import receive
from tests.support.tournaments import finish, made, matches_of


def post(player, route, body=None):
    return logged_in(player).post(f"/api/v1/tournaments/{route}", body or {}, "application/json")


def test_a_tournament_from_its_making_to_its_standings(ana, ben, cy, client):
    answer = post(ana, "", {"name": " Friday\nnight ", "rounds": 1, "rules": {"edition": "flip"}})
    new = answer.json()
    assert (answer.status_code, new["name"], new["status"], new["standings"]) == (
        201,
        "Friday night",
        "waiting",
        [],
    )
    assert (new["table_size"], new["rules"]["minutes"], new["rules"]["target"]) == (4, 10, 0)
    route = f"{new['id']}/"

    assert post(ana, route + "start/").json()["error"]["code"] == "too_few_players"
    assert post(ben, route + "join/").json()["my_presence"] == "in"
    post(cy, route + "join/")
    assert post(ben, route + "start/").status_code == 403
    begun = post(ana, route + "start/").json()
    [match] = matches_of(Tournament.objects.get())
    assert (begun["status"], begun["round"], begun["my_match"]) == ("playing", 1, None)
    assert begun["tables"][0]["match"] == match.id
    assert logged_in(ben).get(f"/api/v1/tournaments/{route}").json()["my_match"] == match.id
    assert logged_in(ben).get(f"/api/v1/matches/{match.id}/").json()["table"]["origin"]["id"] == new["id"]

    finish(match)
    tasks.sweep()
    over = client.get(f"/api/v1/tournaments/{route}").json()
    assert (over["status"], over["tables"][0]["match"]) == ("finished", None)
    assert [(row["username"], row["place"], row["points"]) for row in over["standings"]] == [
        ("ben", 1, 12),
        ("cy", 2, 0),
    ]
    assert post(ana, route + "join/").json()["error"]["message"] == "This tournament is over."


def test_the_hosts_other_routes(ana, ben):
    route = f"{made(ana, [ben]).pk}/"
    person, bot = post(ana, route + "bots/", {"level": "hard"}).json()["standings"]
    assert (bot["username"], bot["name"], bot["level"]) == (None, "Sprocket", "hard")
    removal = f"/api/v1/tournaments/{route}removals/{person['entrant']}/"
    assert logged_in(ana).put(removal).json()["standings"] == [bot]
    assert post(ben, route + "join/").status_code == 403
    assert [logged_in(one).get(f"/api/v1/tournaments/{route}").json()["removed"] for one in (ana, ben)] == [
        [{"entrant": person["entrant"], "username": "ben", "name": "ben"}],
        [],
    ]
    logged_in(ana).delete(removal)
    assert post(ben, route + "join/").status_code == 200
    assert post(ben, route + "leave/").json()["my_presence"] is None
    assert logged_in(ana).put(f"/api/v1/tournaments/{route}removals/{10**30}/").status_code == 409
    assert post(ana, route + "call-time/").status_code == 200
    assert post(ana, route + "end/").json()["ending"] == "host"


def test_a_bot_account_enters_one_that_allows_it_and_no_other(ana):
    program = UserFactory(is_bot=True)
    closed, open_ = (post(ana, "", {"name": "Cup"} | more).json() for more in ({}, {"bot_accounts": True}))
    assert (closed["bot_accounts"], open_["bot_accounts"]) == (False, True)
    refusal = post(program, f"{closed['id']}/join/")
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (403, "not_eligible")
    [row] = post(program, f"{open_['id']}/join/").json()["standings"]
    assert (row["username"], row["is_bot"], row["level"]) == (program.username, True, None)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b"}, "needs a name"),
        ({"name": "x" * 61}, "60 characters"),
        ({"table_size": 5}, "table_size"),
        ({"rounds": 13}, "rounds"),
        ({"turn_seconds": 0}, "hold up"),
        ({"break_seconds": -1}, "break_seconds"),
        ({"starts_at": "2020-01-01T20:00:00Z"}, "future"),
        ({"starts_at": "9999-12-31T23:59:59-12:00"}, "within a year"),
        ({"starts_at": "2031-01-01T20:00:00"}, "timezone"),
        ({"rules": {"teams": True}, "table_size": 2}, "four seats"),
        ({"rules": {"edition": "dos", "stacking": "any"}}, "stacking"),
    ],
)
def test_what_could_not_be_played_is_refused_with_its_cause(ana, fields, cause):
    answer = post(ana, "", {"name": "Cup"} | fields)
    assert (answer.status_code, Tournament.objects.count()) == (400, 0)
    assert cause in answer.json()["error"]["message"]


def test_only_public_ones_and_ones_own_are_listed(ana, ben, cy, client):
    made(ana, name="Open", public=True)
    made(ana, [ben], name="Ours")

    def listed(client):
        return [row["name"] for row in client.get("/api/v1/tournaments/").json()["results"]]

    assert listed(client) == listed(logged_in(cy)) == ["Open"]
    assert listed(logged_in(ana)) == listed(logged_in(ben)) == ["Ours", "Open"]


def test_making_too_many_too_fast_is_refused(ana):
    assert [post(ana, "", {"name": "Cup"}).status_code for _try in range(21)][-2:] == [201, 429]


def test_the_personal_socket_says_where_an_entrant_stands_as_it_changes_and_on_connecting(server):
    def await_news(socket, **wanted):
        while not wanted.items() <= (news := receive(socket, "tournament")).items():
            pass
        return news

    host, other = server.player(), server.player()
    cup = host.http.post("tournaments/", json={"name": "Cup", "rounds": 1, "turn_seconds": 600}).json()
    route = f"tournaments/{cup['id']}/"
    with host.personal_socket() as socket:
        receive(socket, "ready")
        for player in (host, other):
            player.http.post(f"{route}join/")
        await_news(socket, id=cup["id"], status="waiting", round=0, my_match=None, presence="in")
        match_id = host.http.post(f"{route}start/").json()["my_match"]
        await_news(socket, status="playing", round=1, my_match=match_id)
    with other.personal_socket() as socket:
        assert receive(socket, "tournament")["my_match"] == match_id
        other.send(match_id, {"type": "resign"})
        await_news(socket, status="finished")
