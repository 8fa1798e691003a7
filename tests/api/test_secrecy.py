"""No route or socket gives away a hidden card or the seed of a running match."""

import json
import re
from contextlib import ExitStack

import pytest

from frontend.urls import urlpatterns as pages
from games.api.urls import urlpatterns as routes
from games.engine.commands import Draw, Pass, Play
from games.matches.lobby import seating
from tests.support.audience import Sockets
from tests.support.factories import UserFactory, dealt_match, fresh, state_of, submit
from tests.support.server import Player, receive

# Every card is different, so that each can be traced. R5, R1 and W4 become public.
HANDS = ["R1 Y7 YS", "W4 G7 GS", "B7 BS BD"]
DRAW_PILE = "Y1 Y2 Y3 Y4 GD"
DRAWN = ["GD", "", "Y1 Y2 Y3 Y4"]
ANY_CARD = re.compile(r'(?:"|&quot;)([RYGB][0-9SRD]|W4?)(?:"|&quot;)')

# Found rather than listed, so that a new route is covered without being remembered.
MATCH_PATHS = [
    prefix + str(pattern.pattern)
    for prefix, patterns in [("/", pages), ("/api/v1/", routes)]
    for pattern in patterns
    if "match_id" in str(pattern.pattern)
]
LIST_PATHS = ["/tables/", "/api/v1/matches/", "/api/v1/me/matches/", "/api/v1/players/ana/matches/"]


def may_know(seat):
    own = f"{HANDS[seat]} {DRAWN[seat]}" if seat is not None else ""
    return {"R5", "R1", "W4", *own.split()}


@pytest.fixture
def people(ana, ben, cy):
    staff = UserFactory(is_staff=True, is_superuser=True)
    return {
        0: ana,
        1: ben,
        2: cy,
        "spectator": UserFactory(),
        "stranger": UserFactory(),
        "staff": staff,
        "nobody": None,
    }


def played(people, public):
    match = dealt_match([people[0], people[1], people[2]], HANDS, draw=DRAW_PILE, public=public)
    seating.admit(match, people["spectator"])
    for seat, move in [(0, Play("R1")), (1, Play("W4", "red")), (2, Draw()), (0, Draw()), (0, Pass())]:
        submit(match, people[seat], move)
    return fresh(match)


def paths_of(match_id):
    return [path.replace("<slug:match_id>", match_id) for path in MATCH_PATHS]


@pytest.mark.slow
@pytest.mark.parametrize("who", [0, 1, 2, "spectator", "stranger", "staff", "nobody"])
def test_every_route_and_the_stream_show_exactly_what_the_viewer_may_know(client, people, who):
    match = played(people, public=True)
    if people[who]:
        client.force_login(people[who])
    queries = ["", "?seat=0", "?seat=1", "?seat=2"]
    addresses = [path + query for path in paths_of(match.id) for query in queries] + LIST_PATHS
    addresses += [f"/api/v1/matches/{match.id}/replay/?seq={seq}" for seq in range(match.seq + 1)]
    addresses.append(f"/join/{match.code}/")
    answers = [client.get(address).content.decode(errors="replace") for address in addresses]
    answers += [client.post(path, {}).text for path in paths_of(match.id)]
    sockets = Sockets(match)
    tab = sockets.knock(people[who])
    sockets.call_roll()
    assert '"card_played"' in tab.texts[0]
    answers += tab.texts

    # Error pages are illustrated with a Red Skip.
    seen = set(ANY_CARD.findall("".join(answers))) - {"RS"}
    assert seen == may_know(who if isinstance(who, int) else None)
    assert state_of(match).seed not in "".join(answers)
    assert state_of(match).seed_hash in "".join(answers)
    assert not state_of(match).is_over


@pytest.mark.slow
@pytest.mark.parametrize("who", ["stranger", "staff", "nobody"])
def test_to_an_outsider_a_private_match_is_the_same_as_none(client, people, who):
    match = played(people, public=False)
    if people[who]:
        client.force_login(people[who])

    def answers(match_id):
        responses = [call(path) for path in paths_of(match_id) for call in (client.get, client.post)]
        return [(response.status_code, response.text.replace(match_id, "ID")) for response in responses]

    assert answers(match.id) == answers("x" * len(match.id))
    assert match.id not in "".join(client.get(path).text for path in LIST_PATHS)


def test_real_sockets_show_each_viewer_exactly_what_they_may_know(server):
    staged = server.stage(
        names=["One", "Two", "Three"], hands=HANDS, draw=DRAW_PILE, public=True, turn_seconds=0
    )
    players = [Player(server, **keys) for keys in staged["seats"]]
    viewers = {**dict(enumerate(players)), None: server.player()}
    with ExitStack() as stack:
        sockets = {seat: stack.enter_context(viewer.socket(staged["id"])) for seat, viewer in viewers.items()}
        moves = [(0, {"type": "play", "card": "R1"}), (1, {"type": "play", "card": "W4", "color": "red"})]
        for seat, move in [*moves, (2, {"type": "draw"}), (0, {"type": "draw"})]:
            seq = players[seat].send(staged["id"], move).json()["seq"]
        for seat, socket in sockets.items():
            updates = [receive(socket, "update")]
            while updates[-1]["seq"] < seq:
                updates.append(receive(socket, "update"))
            assert set(ANY_CARD.findall(json.dumps(updates))) == may_know(seat)
            assert '"seed"' not in json.dumps(updates)
