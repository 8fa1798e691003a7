"""`/ws/me/`"""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts import bans
from accounts.tokens import tokens_of
from games.api.sockets import handshake, limits
from games.engine.commands import Play, Resign
from games.matches.changes import Change, tell
from games.matches.live import presence
from games.matches.lobby import hosting, seating
from games.matches.refusals import RefusedError
from games.notifications.unread import Notices
from games.online import attendance, sending
from games.online.models import Attendance, OpenSocket
from games.ranking import matchmaking, queue
from tests.support.factories import UserFactory, dealt_match, fresh, started_match, submit, waiting_match
from tests.support.news import logged_in
from tests.support.server import receive

HANDS = ["R1 R2 R3", "R4 R6 R7"]


def invited(host, guest):
    hosting.invite((match := waiting_match(host)).id, host, guest.username)
    return fresh(match)


def about_matches(tab):
    return [(message["type"], message["match"]) for message in tab.news() if "match" in message]


def test_on_connecting_a_person_is_told_what_is_waiting_and_only_once(lines, ana, ben):
    mine, theirs = dealt_match([ana, ben], HANDS), dealt_match([ben, ana], HANDS)
    invitation = invited(ben, ana)
    tell([ana], Change.UNMUTED)
    *news, notices, ready = (tab := lines.knock(ana)).news()
    assert [(message["type"], message["match"]) for message in news] == [
        ("match_started", mine.id),
        ("your_turn", mine.id),
        ("match_started", theirs.id),
        ("invitation", invitation.id),
    ]
    assert [seat["name"] for seat in news[-1]["table"]["seats"]] == ["ben", "ana"]
    assert (notices["unread"], notices["changes"], ready["type"]) == (1, 1, "ready")
    tab.line.beat()
    assert tab.kinds() == ["heartbeat"]


@pytest.mark.parametrize("ending", ["withdrawn", "declined", "accepted", "host_left"])
def test_an_invitation_comes_and_goes_in_every_tab(lines, ana, ben, cy, ending):
    tabs, stranger = [lines.open(ben), lines.open(ben)], lines.open(cy)
    match = invited(ana, ben)
    assert [about_matches(tab) for tab in tabs] == [[("invitation", match.id)]] * 2
    {
        "withdrawn": lambda: hosting.remove(match.id, ana, str(match.seat_of(ben).pk)),
        "declined": lambda: seating.leave(match.id, ben),
        "accepted": lambda: seating.join(match.id, ben),
        "host_left": lambda: seating.leave(match.id, ana),
    }[ending]()
    assert [about_matches(tab) for tab in tabs] == [[("invitation_closed", match.id)]] * 2
    assert stranger.news() == []


def test_a_turn_comes_in_the_moves_own_parcel_and_takes_no_query(lines, ana, ben, django_assert_num_queries):
    match = dealt_match([ana, ben], HANDS)
    first, second = lines.open(ana), lines.open(ben)
    head = submit(match, ana, Play("R1"))
    lines.commit()
    assert len(lines.parcels) == 1
    with django_assert_num_queries(0):
        assert first.news() == [{"type": "turn_over", "match": match.id}]
        assert second.news() == [{"type": "your_turn", "match": match.id, "pace": "live", "seq": head.seq}]
    second.line.beat()
    assert second.kinds() == ["heartbeat"]


def test_playing_again_after_a_skip_is_a_new_turn(lines, ana, ben):
    match, tab = dealt_match([ana, ben], ["RS R2 R3", "R4 R6 R7"]), lines.open(ana)
    submit(match, ana, Play("RS"))
    assert tab.kinds() == ["your_turn"]


def test_a_match_that_is_over_before_anyone_looks_is_still_told(lines, ana):
    tab = lines.open(ana)
    submit(match := started_match([ana, None]), ana, Resign())
    assert about_matches(tab) == [("match_started", match.id), ("match_ended", match.id)]
    assert tab.line.groups == {sending.group_of_player(ana.pk)}


def test_a_heartbeat_mends_what_was_lost(lines, ana, ben):
    match, tab = dealt_match([ana, ben], HANDS), lines.open(ana)
    submit(match, ben, Resign())
    invitation = invited(ben, ana)
    lines.lose_everything()
    assert tab.news() == []
    tab.line.beat()
    assert set(about_matches(tab)) == {
        ("turn_over", match.id),
        ("match_ended", match.id),
        ("invitation", invitation.id),
    }


def test_a_slow_roll_call_does_not_undo_newer_news(lines, ana, ben):
    match, tab = dealt_match([ana, ben], HANDS), lines.open(ben)
    tab.line.call()
    end_roll_call = lines.ask()
    submit(match, ana, Play("R1"))
    sending.send([ben.pk], Notices(unread=1))
    lines.commit()
    lines.deliver()
    end_roll_call()
    assert tab.kinds() == ["your_turn", "notices"]


def test_nothing_is_sent_after_a_ban(lines, ana):
    tab = lines.open(ana)
    bans.ban(ana, "Shouting", None)
    sending.send([ana.pk], Notices(unread=9))
    assert (tab.news(), tab.close_code, OpenSocket.objects.count()) == ([], 4404, 0)


@pytest.mark.parametrize("follow", ["", "tables"])
def test_logging_out_and_revoking_a_token_close_their_own_sockets(lines, ana, follow):
    browser, other = logged_in(ana), logged_in(ana)
    tabs = [lines.open(session=each.session.session_key, follow=follow) for each in (browser, other)]
    tabs.append(lines.open(ana, follow=follow))
    browser.post("/accounts/logout/")
    tokens_of(ana).delete()
    for tab in tabs:
        tab.line.beat()
    lines.catch_up()
    assert [tab.close_code for tab in tabs] == [4404, None, 4404]


def test_each_of_a_crowd_is_judged_alone(lines, ana, ben, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)
    tabs = [lines.knock(user) for user in (ana, ana, ana, None, ben)]
    tabs += [lines.knock(follow="tables"), lines.knock(follow="tables", authorization="Bearer wrong")]
    lines.catch_up()
    welcome, refused, too_many = (True, None), (False, 4404), (True, 4429)
    expected = [welcome, welcome, too_many, refused, welcome, welcome, refused]
    assert [(tab.is_accepted, tab.close_code) for tab in tabs] == expected


@pytest.mark.parametrize(
    "options",
    [
        {"origin": "https://elsewhere.example"},
        {"follow": "a%20b"},
        {"follow": ",".join(map(str, range(handshake.MOST_TOPICS + 1)))},
    ],
)
def test_a_bad_handshake_is_refused(lines, ana, options):
    with pytest.raises(RefusedError):
        lines.knock(ana, **options)


def test_a_crowd_takes_the_queries_of_one_arrival(lines, duel, clock):
    def queries_for(people):
        players = UserFactory.create_batch(people)
        for player in players:
            dealt_match([player, host := UserFactory()], HANDS)
            invited(host, player)
            queue.join(duel, player)
        tabs = [lines.knock(player) for player in players]
        lines.ask()()
        for tab in tabs:
            tab.line.keep_ticket(duel.slug)
        with CaptureQueriesContext(connection) as queries:
            lines.catch_up()
        assert all({"invitation", "your_turn", "ticket"} < set(tab.kinds()) for tab in tabs)
        return len(queries)

    assert queries_for(8) == queries_for(1)


def test_a_topic_says_only_that_it_has_changed_and_a_burst_is_one_change(lines, ana):
    visitor, other = lines.open(follow="tables"), lines.open(follow="other")
    waiting_match(ana)
    assert visitor.news() == []
    for _ in range(3):
        waiting_match(ana, public=True)
    assert (visitor.news(), other.news()) == ([{"type": "changed", "topic": "tables"}], [])


def test_a_ticket_lives_while_it_is_kept_and_its_match_is_told_at_once(lines, ana, ben, duel, clock):
    def kept(tab):
        tab.line.keep_ticket(duel.slug)
        return tab.news("ticket")[0]["ticket"]

    awake, asleep = lines.open(ana), lines.open(ben)
    for player in (ana, ben):
        queue.join(duel, player)
    for _ in range(2):
        clock.advance(seconds=15)
        ticket = kept(awake)
    assert (ticket["waited_seconds"], ticket["bots_offered"], kept(asleep)) == (30, True, None)
    queue.join(duel, ben)
    matchmaking.seat_waiters(duel)
    [started] = awake.news("match_started")
    assert (started["awaited"], started["match"]) == (True, kept(awake)["match"])


def test_someone_is_online_from_their_first_tab_until_shortly_after_their_last(lines, ana, clock):
    def is_online_after(wait):
        lines.catch_up()
        clock.advance(seconds=wait.total_seconds())
        attendance.see_off(10)
        return Attendance.objects.filter(player=ana).exists()

    first, second = lines.open(ana), lines.open(ana)
    first.line.hang_up()
    assert is_online_after(attendance.GRACE)
    second.line.hang_up()
    assert is_online_after(attendance.GRACE / 2)
    assert not is_online_after(attendance.GRACE)
    # As when its server is killed.
    lines.open(ana)
    assert not is_online_after(timedelta(minutes=1))


def test_a_program_plays_a_whole_match_by_its_personal_socket(server):
    host, program = server.player(), server.player()
    with pytest.raises(InvalidStatus):
        program.personal_socket(additional_headers={})
    with program.personal_socket() as socket:
        receive(socket, "ready")
        match_id = host.create({"player": program.name}, rules={"target": 0}, turn_seconds=0)
        assert receive(socket, "invitation")["match"] == match_id
        program.http.post(f"matches/{match_id}/join/").raise_for_status()
        assert receive(socket, "match_started")["match"] == match_id
        host.play_until_turn_of(1, match_id)
        assert receive(socket, "your_turn")["match"] == match_id
        host.send(match_id, {"type": "resign"})
        assert receive(socket, "match_ended")["match"] == match_id

        socket.send(json.dumps({"type": "keep_ticket", "pool": "a\0b"}))
        assert receive(socket, "refused")["error"]["code"] == "invalid"
        socket.send(json.dumps({"type": "keep_ticket", "pool": "duel"}))
        assert receive(socket, "ticket") == {"type": "ticket", "pool": "duel", "ticket": None}


def test_a_flood_closes_it(server):
    def flood(socket):
        for _ in range(20 * limits.BURST):
            socket.send("{}")
        receive(socket, "nothing")

    with server.player().personal_socket(max_queue=None) as socket, pytest.raises(ConnectionClosed):
        flood(socket)
    assert socket.close_code == 4429


def test_heartbeats_keep_a_socket_open_and_other_roll_calls_write_nothing(lines, clock, ana):
    tab = lines.open(ana)
    for _ in range(5):
        clock.advance(presence.RENEW_SECONDS)
        assert attendance.see_off(10) == 0
        tab.line.beat()
        assert tab.kinds() == ["heartbeat"]
        assert attendance.count_sockets([tab.line.socket.visitor]).total() == 1
    sending.refresh([ana.pk])
    with CaptureQueriesContext(connection) as queries:
        lines.catch_up()
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_heartbeat_is_not_lost_with_a_failed_roll_call(lines, ana):
    tab = lines.open(ana)
    tab.line.beat()
    tab.line.ask(1)
    tab.line.ask_again()
    assert tab.kinds() == ["heartbeat"]
