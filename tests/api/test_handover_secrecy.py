"""Across a handover, the cards before it stay hidden from the newcomer, and all from whoever was replaced."""

import re

import pytest

from games.api import replays, wire
from games.engine.commands import Challenge, Draw, Pass, Play
from games.matches import log
from games.matches.lobby import seating
from games.matches.log import writer
from games.matches.queries.access import viewer_of
from tests.api.test_secrecy import ANY_CARD, LIST_PATHS, paths_of
from tests.support.audience import Sockets
from tests.support.factories import dealt_match, fresh, submit
from tests.support.handovers import hand_over
from tests.support.refusals import refused

# Every card is different. Ana bluffs, and Ben, who challenges, is the only one to see her hand.
HANDS = ["W4 R9 Y7 YS", "G7 GS"]
DRAW_PILE = "Y1 Y2 Y3 Y4 B1 B2 B3"
PUBLIC = {"R5", "W4"}


@pytest.fixture
def match(clock, ana, ben, cy):
    """Ben has challenged and drawn B1. He is then gone for long enough."""
    match = dealt_match([ana, ben], HANDS, draw=DRAW_PILE, turn_seconds=600)
    seating.admit(match, cy)
    for user, move in [(ana, Play("W4", "red")), (ben, Challenge()), (ben, Draw()), (ben, Pass())]:
        clock.advance(1)
        submit(match, user, move)
    return fresh(match)


def replace_ben(match, clock, ana, cy):
    """Then Ana draws B2 and Cy B3."""
    clock.advance(60)
    seq = hand_over(match, 1, to=cy, by=ana)
    for user, move in [(ana, Draw()), (ana, Pass()), (cy, Draw())]:
        clock.advance(1)
        submit(match, user, move)
    return seq


def cards_in(texts):
    # Error pages are illustrated with a Red Skip.
    return set(ANY_CARD.findall("".join(texts))) - {"RS"}


def everything_shown_to(client, user, match):
    client.force_login(user)
    addresses = [path + query for path in paths_of(match.id) for query in ("", "?seat=0", "?seat=1")]
    addresses += [f"/api/v1/matches/{match.id}/replay/?seq={seq}" for seq in range(fresh(match).seq + 1)]
    addresses += [*LIST_PATHS, f"/join/{match.code}/", "/account/data/"]
    sockets = Sockets(match)
    tab = sockets.knock(user)
    sockets.call_roll()
    answers = [client.get(address, follow=True).content.decode(errors="replace") for address in addresses]
    return answers + [client.post(path, {}).text for path in paths_of(match.id)] + tab.texts


@pytest.mark.slow
def test_by_every_route_each_sees_exactly_their_own_part(client, match, clock, ana, ben, cy):
    assert {"R9", "G7", "B1"} <= cards_in(everything_shown_to(client, ben, match))
    replace_ben(match, clock, ana, cy)
    assert cards_in(everything_shown_to(client, ben, match)) == PUBLIC
    assert cards_in(everything_shown_to(client, cy, match)) == PUBLIC | {"G7", "GS", "B1", "B3"}


def test_what_came_before_reaches_the_newcomer_as_it_does_a_spectator(api, match, clock, ana, ben, cy):
    seq = replace_ben(match, clock, ana, cy)

    def the_past(user):
        route = f"GET matches/{match.id}"
        return (
            api(user, f"{route}/events/").json()["results"][: seq - 1],
            [frame for frame in api(user, f"{route}/timeline/").json()["frames"] if frame["seq"] < seq],
            [api(user, f"{route}/replay/?seq={earlier}").json()["view"] for earlier in range(seq)],
        )

    assert the_past(cy) == the_past(ben)
    assert api(cy, f"GET matches/{match.id}/replay/?seq={seq}").json()["view"]["seat"] == 1


@pytest.mark.parametrize("word_of_the_table", ["comes", "is lost"])
def test_open_sockets_change_sides_even_if_only_the_events_reach_them(
    match, clock, ana, ben, cy, word_of_the_table
):
    sockets = Sockets(match)
    former, newcomer = sockets.open(ben), sockets.open(cy)
    replace_ben(match, clock, ana, cy)
    sockets.hear_entries(after=match.seq)
    sockets.hear("table") if word_of_the_table == "comes" else sockets.beat()
    sockets.call_roll()
    assert cards_in(former.texts) == PUBLIC - {"R5"}
    assert cards_in(newcomer.texts) == {"W4", "G7", "GS", "B1", "B3"}
    latest = [[each for each in tab.news() if each["type"] == "update"][-1] for tab in (former, newcomer)]
    assert [update["view"]["seat"] for update in latest] == [None, 1]


def test_a_request_that_passed_the_gate_just_before_neither_sees_nor_plays(match, clock, ana, ben, cy):
    former = viewer_of(match.id, ben)
    replace_ben(match, clock, ana, cy)
    assert wire.match_for(former, log.latest(match)).view.hand == ()
    assert replays.position(former, None, None).seq == match.seq
    passing = writer.Submission(former, Pass(), "late")
    assert writer.submit_together([passing]) == [None]
    with refused("not_seated"):
        writer.submit(passing)


def test_a_repeated_command_id_does_not_bring_back_the_answer_that_another_holder_got(
    api, clock, ana, ben, cy
):
    match = dealt_match([ana, ben], ["R1 R2 R3", "R7 G8 G9"], turn_seconds=600)
    submit(match, ana, Play("R1"))
    command, route = {"id": "1", "type": "play", "card": "R7"}, f"POST matches/{match.id}/commands/"
    assert api(ben, route, command).status_code == 200
    clock.advance(60)
    hand_over(match, 1, to=cy, by=ana)
    assert [api(user, route, command).json()["error"]["code"] for user in (ben, cy)] == [
        "not_seated",
        "not_your_turn",
    ]


def test_in_flip_the_backs_of_earlier_hands_stay_hidden(api, clock, ana, ben, cy):
    hands = ["R1/P1 R2/P2 R3/P3", "G7/T7 G8/T8"]
    match = dealt_match([ana, ben], hands, "R5/O5", rules={"edition": "flip"}, turn_seconds=600)
    submit(match, ana, Play("R1"))
    assert '"P1"' in api(ben, f"GET matches/{match.id}/timeline/").text
    clock.advance(60)
    hand_over(match, 1, to=cy, by=ana)

    def backs_seen_by(user):
        routes = ["", "events/", "timeline/", *(f"replay/?seq={seq}" for seq in range(fresh(match).seq))]
        texts = "".join(api(user, f"GET matches/{match.id}/{route}").text for route in routes)
        return set(re.findall(r'"(P[123]|T[78])"', texts)) - set(re.findall(r'"draw_back":"(\w+)"', texts))

    assert (backs_seen_by(cy), backs_seen_by(ben)) == ({"P2", "P3"}, set())
