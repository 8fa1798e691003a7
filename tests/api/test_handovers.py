"""Asking for a seat at a match under way, and the host's answer, as each person meets them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine import events as ev
from games.engine.commands import Pause, Play, Resign, SeatStandIn, TimeOut
from games.matches import log
from games.matches.clock import bot_turns
from games.matches.handovers import giving
from games.matches.live import presence
from games.matches.lobby import seating
from games.matches.log import writer
from games.matches.models import Uptime
from games.matches.queries.access import viewer_of
from tests.api.conftest import error_of
from tests.support import handovers
from tests.support.audience import Sockets
from tests.support.factories import (
    UserFactory,
    daily_match,
    dealt_match,
    fresh,
    state_of,
    submit,
    waiting_match,
)
from tests.support.news import changes_shown_to, logged_in
from tests.support.ranked import ranked_match

HANDS = ["R1 R2 R3", "R7 R8 R9", "G1 G2 G3", "B1 B2 B3"]


@pytest.fixture
def match(clock, ana, ben, cy):
    """Ana hosts, and it is her turn. Ben plays, Sprocket and Pixel are bots, and Cy watches."""
    match = dealt_match([ana, ben, None, None], HANDS, rules={"target": 0}, turn_seconds=600)
    seating.admit(match, cy)
    return match


@pytest.fixture
def seats(api, match):
    """``seats(user, "PUT request/", body)`` calls one of the match's routes for seats."""

    def call(user, route="GET ", body=None):
        method, path = route.split(" ")
        return api(user, f"{method} matches/{match.id}/seats/{path}", body)

    return call


def connect(match, user):
    presence.renew(presence.Socket(viewer_of(match.id, user), f"socket of {user}", looking=True))


def names_at(api, match, user):
    return [seat["name"] for seat in api(user, f"GET matches/{match.id}/").json()["table"]["seats"]]


def test_a_latecomer_takes_a_bots_seat_when_the_host_agrees(api, seats, match, ana, ben, cy):
    assert seats(cy).json()["free"] == [2, 3]
    assert seats(cy, "PUT request/", {"seat": 2}).json()["mine"] == {"seat": 2, "status": "waiting"}
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["seat_asked_for"], [])
    assert [(each["seat"], each["name"]) for each in seats(ana).json()["requests"]] == [(2, "cy")]
    assert seats(ben).json()["requests"] == []
    assert api(cy, f"GET matches/{match.id}/").json()["table"]["seats"][2]["asked_for"]
    assert error_of(seats(ben, "POST hand-over/", {"seat": 2, "player": "cy"})) == (403, "not_host")

    assert seats(ana, "POST hand-over/", {"seat": 2, "player": "cy"}).status_code == 200
    assert [entry.event for entry in log.read(match.id, match.seq)] == [ev.SeatChangedHands(2, bot=False)]
    shown = api(cy, f"GET matches/{match.id}/").json()
    assert (shown["view"]["seat"], shown["view"]["hand"]) == (2, ["G1", "G2", "G3"])
    assert not shown["table"]["seats"][2]["asked_for"]
    assert names_at(api, match, cy) == ["ana", "ben", "cy", "Pixel"]
    assert [(each["name"], each["seat"]) for each in seats(cy).json()["former_holders"]] == [("Sprocket", 2)]
    assert (changes_shown_to(ana), changes_shown_to(cy)) == ([], ["seat_given"])
    assert error_of(seats(ana, "POST hand-over/", {"seat": 2, "player": "cy"})) == (409, "seat_not_free")


def test_the_newcomer_gets_a_whole_turn_and_no_bot_plays_for_them(match, clock, ana, ben, cy):
    submit(match, ana, Play("R1"))
    clock.advance(590)
    handovers.hand_over(match, 1, to=cy, by=ana)
    assert clock.until_due(match) == 600
    submit(match, cy, Play("R7"))
    handovers.hand_over(match, 2, to=ben, by=ana)
    assert clock.until_due(match) == 600


def test_nobody_is_seated_who_has_not_asked_or_has_withdrawn(seats, ana, cy):
    agree = {"seat": 2, "player": "cy"}
    assert error_of(seats(ana, "POST hand-over/", agree)) == (409, "not_asked")
    seats(cy, "PUT request/", {"seat": 3})
    assert error_of(seats(ana, "POST hand-over/", agree)) == (409, "not_asked")
    seats(cy, "PUT request/", {"seat": 2})
    assert seats(cy, "DELETE request/").json()["mine"] is None
    assert error_of(seats(ana, "POST hand-over/", agree)) == (409, "not_asked")
    assert error_of(seats(ana, "POST decline/", {"player": "cy"})) == (409, "not_asked")
    assert changes_shown_to(ana) == []


def test_a_no_is_told_and_stands_for_a_minute(seats, match, clock, ana, ben, cy):
    seats(cy, "PUT request/", {})
    assert error_of(seats(ben, "POST decline/", {"player": "cy"})) == (403, "not_host")
    assert seats(ana, "POST decline/", {"player": "cy"}).json()["requests"] == []
    assert (seats(cy).json()["mine"]["status"], changes_shown_to(cy)) == ("declined", ["seat_declined"])
    seats(cy, "DELETE request/")
    clock.advance(59)
    assert error_of(seats(cy, "PUT request/", {})) == (409, "just_declined")
    clock.advance(1)
    assert seats(cy, "PUT request/", {}).json()["mine"] == {"seat": 2, "status": "waiting"}
    assert changes_shown_to(cy) == []


def test_of_two_who_ask_for_one_seat_the_other_is_told(seats, match, ana, cy):
    handovers.ask(match, dee := UserFactory(), 2)
    handovers.hand_over(match, 2, to=cy, by=ana)
    assert (changes_shown_to(dee), seats(dee).json()["mine"]) == (["seat_went_to_another"], None)
    assert seats(dee, "PUT request/", {}).json()["mine"]["seat"] == 3


def test_the_code_lets_a_program_in_and_nothing_else_does(seats, match):
    dee, elsewhere = UserFactory(), waiting_match(UserFactory())
    for code in ("", "WRONG", elsewhere.code):
        assert error_of(seats(dee, "PUT request/", {"code": code})) == (404, "not_found")
    assert seats(dee, "PUT request/", {"code": match.code.lower()}).json()["mine"]["status"] == "waiting"


def test_someone_who_is_barred_blocked_or_seated_cannot_ask(seats, match, ana, ben, cy):
    assert error_of(seats(ben, "PUT request/", {})) == (400, "invalid")
    seats(cy, "PUT request/", {})
    ana.blocks.create(blocked=cy)
    assert (seats(ana).json()["requests"], seats(cy).json()["may_ask"]) == ([], False)
    assert error_of(seats(ana, "POST hand-over/", {"seat": 2, "player": "cy"})) == (409, "not_asked")
    assert error_of(seats(cy, "PUT request/", {"seat": 3})) == (403, "not_welcome")
    match.admissions.create(player=(dee := UserFactory()), barred=True)
    assert error_of(seats(dee, "PUT request/", {"code": match.code})) == (403, "not_welcome")


def test_a_request_lapses_when_the_match_ends(seats, match, ana, ben, cy):
    seats(cy, "PUT request/", {})
    submit(match, ben, Resign())
    submit(match, ana, Resign())
    assert (seats(cy).json()["mine"]["status"], changes_shown_to(ana)) == ("lapsed", [])
    assert error_of(seats(ana, "POST hand-over/", {"seat": 2, "player": "cy"})) == (409, "match_over")
    assert error_of(seats(cy, "PUT request/", {})) == (409, "match_over")


def test_a_no_is_no_longer_shown_once_the_match_has_ended(seats, match, ana, ben, cy):
    seats(cy, "PUT request/", {})
    seats(ana, "POST decline/", {"player": "cy"})
    assert changes_shown_to(cy) == ["seat_declined"]
    submit(match, ben, Resign())
    submit(match, ana, Resign())
    assert changes_shown_to(cy) == []


def test_an_absent_seat_goes_to_a_bot_at_once_and_its_player_is_told_and_may_ask_for_it_back(
    api, seats, match, clock, ana, ben
):
    to_a_bot = {"seat": 1, "bot": "hard"}
    assert bot_turns.level_at(match, log.latest(match), 1) == "normal"
    assert error_of(seats(ana, "POST hand-over/", to_a_bot)) == (409, "seat_not_free")
    clock.advance(10)
    assert error_of(seats(ana, "POST hand-over/", to_a_bot | {"bot": "wizard"})) == (400, "invalid")
    assert seats(ana, "POST hand-over/", to_a_bot).status_code == 200
    assert names_at(api, match, ben) == ["ana", "Domino", "Sprocket", "Pixel"]
    assert bot_turns.level_at(match, log.latest(match), 1) == "hard"
    assert changes_shown_to(ben) == ["replaced_by_a_bot"]
    assert error_of(api(ben, f"POST matches/{match.id}/commands/", {"id": "1", "type": "pause"}))[0] == 403

    submit(match, ana, Play("R1"))
    clock.run_next(match)
    assert len(state_of(match).hands[1]) == 2
    handovers.hand_over(match, 1, to=ben, by=ana)
    assert (state_of(match).bots, changes_shown_to(ben)) == ((2, 3), ["seat_given"])


def test_a_seat_is_not_free_while_its_player_has_a_socket_reads_the_match_or_could_not_reach_it(
    api, seats, match, clock, ana, ben, cy
):
    connect(match, ana)
    clock.advance(9)
    api(ben, f"GET matches/{match.id}/")
    clock.advance(9)
    assert seats(cy).json()["free"] == [2, 3]
    clock.advance(1)
    assert seats(cy, "PUT request/", {"seat": 1}).json()["free"] == [1, 2, 3]

    connect(match, ben)
    assert (seats(cy).json()["mine"]["status"], seats(ana).json()["requests"]) == ("dormant", [])
    Uptime.objects.create(start=match.created_at, end=timezone.now())
    clock.advance(600)
    Uptime.objects.create(start=timezone.now(), end=timezone.now())
    assert seats(cy).json()["free"] == [2, 3]


def test_whoever_let_their_last_turn_run_out_is_absent_until_they_act(seats, match, ana, ben, cy):
    submit(match, ana, Play("R1"))
    connect(match, ben)
    writer.submit_for_server(match, TimeOut())
    assert (seats(ana).json()["free"], seats(ben).json()["free"]) == ([1, 2, 3], [2, 3])
    submit(match, ben, Pause())
    assert seats(ana).json()["free"] == [2, 3]


def test_a_host_who_is_there_keeps_the_say_after_a_missed_turn(seats, match, ana, ben):
    connect(match, ana)
    writer.submit_for_server(match, TimeOut())
    assert error_of(seats(ben, "POST hand-over/", {"seat": 0, "bot": "normal"})) == (403, "not_host")


def test_for_an_absent_host_another_player_answers_and_becomes_host(seats, match, clock, ana, ben, cy):
    clock.advance(10)
    connect(match, ben)
    seats(cy, "PUT request/", {"seat": 0})
    assert changes_shown_to(ben) == changes_shown_to(ana) == ["seat_asked_for"]
    assert seats(ben, "POST hand-over/", {"seat": 0, "player": "cy"}).json()["table"]["host"] == 1
    assert changes_shown_to(ana) == ["replaced_by_a_person"]
    assert "neither a win nor a loss" in logged_in(ana).get(f"/m/{match.id}/news/").text


def test_a_host_who_has_resigned_is_not_asked(seats, match, ana, ben, cy):
    submit(match, ana, Resign())
    seats(cy, "PUT request/", {})
    assert (changes_shown_to(ana), changes_shown_to(ben)) == ([], ["seat_asked_for"])


def test_a_resigned_seat_stays_with_whoever_resigned(seats, match, clock, ana, ben, cy):
    submit(match, ben, Resign())
    clock.advance(60)
    assert error_of(seats(cy, "PUT request/", {"seat": 1})) == (409, "seat_not_free")
    assert error_of(seats(ana, "POST hand-over/", {"seat": 1, "bot": "easy"})) == (409, "seat_not_free")


def test_over_days_only_a_seat_with_a_stand_in_is_absent(api, clock, ana, ben, cy):
    match = daily_match([ana, ben], ["G1 G2", "G3 G4"], public=True)
    clock.advance(3600)
    assert error_of(api(cy, f"PUT matches/{match.id}/seats/request/", {})) == (409, "table_full")
    writer.submit_for_server(match, SeatStandIn(0))
    assert api(cy, f"GET matches/{match.id}/seats/").json()["free"] == [0]


def test_never_in_ranked_play_or_before_the_start(api, duel, ana, ben, cy):
    ranked, waiting = ranked_match(duel, ana, ben), waiting_match(ana, public=True)
    assert error_of(api(cy, f"PUT matches/{ranked.id}/seats/request/", {})) == (409, "seats_are_fixed")
    answer = api(ana, f"POST matches/{ranked.id}/seats/hand-over/", {"seat": 1, "bot": "easy"})
    assert error_of(answer) == (409, "seats_are_fixed")
    assert error_of(api(cy, f"PUT matches/{waiting.id}/seats/request/", {})) == (409, "not_started")


def test_practice_ends_for_good_when_someone_joins(api, clock, ana, cy):
    match = dealt_match([ana, None, None], HANDS[:3])
    handovers.hand_over(match, 1, to=cy, by=ana)
    assert error_of(api(ana, f"POST matches/{match.id}/hint/")) == (403, "no_hints")
    clock.advance(10)
    handovers.hand_over(match, 1, to="normal", by=ana)
    assert error_of(api(ana, f"POST matches/{match.id}/hint/")) == (403, "no_hints")


def test_each_holder_has_command_ids_of_their_own(match, clock, ana, ben, cy):
    submit(match, ana, Play("R1"))
    submit(match, ben, Play("R7"), command_id="1")
    clock.advance(10)
    handovers.hand_over(match, 1, to=cy, by=ana)
    assert submit(match, cy, Pause(), command_id="1").state.paused


def test_seats_change_hands_only_so_often(seats, monkeypatch, match, ana, cy):
    monkeypatch.setattr(giving, "MOST_HANDOVERS", 1)
    handovers.hand_over(match, 2, to=cy, by=ana)
    handovers.ask(match, dee := UserFactory(), 3)
    answer = seats(ana, "POST hand-over/", {"seat": 3, "player": dee.username})
    assert (error_of(answer), fresh(match).seat_of(dee)) == ((409, "too_many_handovers"), None)


def test_the_invitation_offers_the_free_seats_and_says_if_one_has_gone_meanwhile(client, match, ana, cy):
    address = f"/join/{match.code}/"
    assert [seat.name for seat in client.get(address).context["free_seats"]] == ["Sprocket", "Pixel"]
    handovers.hand_over(match, 2, to=cy, by=ana)
    assert (
        "That seat is not free" in client.post(address, {"nickname": "Dee", "ask_for": 2}, follow=True).text
    )
    assert client.post(address, {"ask_for": 3}).url == f"/m/{match.id}/"
    assert [(request.player.name, request.seat) for request in match.seat_requests.all()] == [("Dee", 3)]


def test_asking_on_that_page_shares_the_apis_limit(seats, match, cy):
    for _ in range(30):
        seats(cy, "DELETE request/")
    assert logged_in(cy).post(f"/join/{match.code}/", {"ask_for": 2}).status_code == 429
    assert not match.seat_requests.exists()


def test_a_handover_adds_no_query_to_a_move_or_a_roll_call(api, match, clock, ana, ben, cy):
    def queries_for(card, player):
        sockets = Sockets(match)
        sockets.open(ana)
        # Read once after each handover, and then remembered.
        bot_turns.level_at(match, log.latest(match), 2)
        with CaptureQueriesContext(connection) as made:
            api(player, f"POST matches/{match.id}/commands/", {"id": card, "type": "play", "card": card})
            sockets.beat()
        return [query["sql"] for query in made if "matches_" in query["sql"]]

    before = queries_for("R1", ana)
    clock.advance(60)
    handovers.hand_over(match, 1, to=cy, by=ana)
    assert len(queries_for("R7", cy)) == len(before)


def test_the_turn_passes_to_the_newcomers_other_pages_and_the_invitation_is_redrawn(
    lines, match, clock, ana, ben, cy
):
    submit(match, ana, Play("R1"))
    clock.advance(60)
    topic = f"lobby.{match.id}"
    former, newcomer, invited = lines.open(ben), lines.open(cy), lines.open(follow=topic)
    handovers.hand_over(match, 1, to=cy, by=ana)
    assert "your_turn" in newcomer.kinds()
    assert "turn_over" in former.kinds()
    assert invited.news() == [{"type": "changed", "topic": topic}]
    submit(match, cy, Play("R7"))
    assert former.kinds() == []
