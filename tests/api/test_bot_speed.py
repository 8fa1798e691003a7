from games.engine.commands import Play
from games.matches import tasks
from tests.support.factories import dealt_match, fresh, submit
from tests.support.server import Player, receive

HANDS = ["R1 G1 G2", "Y1 Y2"]


def test_the_speed_is_relaxed_unless_another_is_asked_for(api, ana):
    def made(**settings):
        return api(ana, "POST matches/", {"opponents": [{"bot": "easy"}], **settings})

    assert made().json()["table"]["bot_speed"] == "relaxed"
    assert made(bot_speed="brisk").json()["table"]["bot_speed"] == "brisk"
    assert "bot_speed" in made(bot_speed="fast").json()["error"]["message"]


def test_a_change_shortens_the_wait_that_is_under_way(api, ana, clock):
    match = dealt_match([ana, None], HANDS)
    submit(match, ana, Play("R1"))
    answer = api(ana, f"PUT matches/{match.id}/bot-speed/", {"bot_speed": "instant"})
    assert answer.json()["table"]["bot_speed"] == "instant"
    tasks.sweep()
    assert clock.until_due(match) == 0.1


def test_only_the_one_person_at_a_table_changes_it(api, ana, ben):
    shared = dealt_match([ana, ben, None], [*HANDS, "B1"])
    watched = dealt_match([ben, None], HANDS, public=True)
    for match, code in ((shared, "not_alone"), (watched, "not_seated")):
        answer = api(ana, f"PUT matches/{match.id}/bot-speed/", {"bot_speed": "instant"})
        assert (answer.json()["error"]["code"], fresh(match).speed) == (code, "relaxed")


def test_an_open_socket_takes_up_the_change(server):
    staged = server.stage(names=["Ana", None], hands=HANDS)
    player = Player(server, **staged["seats"][0])
    with player.socket(staged["id"]) as socket:
        assert receive(socket, "table")["table"]["bot_speed"] == "relaxed"
        player.http.put(f"matches/{staged['id']}/bot-speed/", json={"bot_speed": "brisk"}).raise_for_status()
        while receive(socket, "table")["table"]["bot_speed"] != "brisk":
            pass
