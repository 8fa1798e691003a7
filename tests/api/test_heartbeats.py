"""A heartbeat finds whatever a socket was not told, and costs next to nothing when there is nothing."""

from datetime import timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from accounts import bans
from accounts.models import User
from accounts.tokens import issue_token, tokens_of
from games.api.sockets import roll_call
from games.api.sockets.visit import Visit
from games.engine.commands import Play
from games.matches import log, presence, uptime
from games.matches.access import viewer_of
from games.matches.lobby import seating
from games.matches.models import Connection
from tests.support.factories import daily_match, dealt_match, fresh, submit, waiting_match
from tests.support.refusals import refused
from tests.support.server import receive

HANDS = ["R1 R2 R3", "R4 R6 R7"]


@pytest.fixture
def match(clock, ana, ben):
    uptime.pulse()
    return dealt_match([ana, ben], HANDS, public=True)


def visit_to(match, user=None, session=None):
    scope = {
        "headers": [(b"authorization", f"Bearer {issue_token(user)}".encode())] if user else [],
        "cookies": {"sessionid": session},
        "url_route": {"kwargs": {"match_id": match.id}},
        "query_string": b"",
    }
    visit = Visit(scope, f"socket {Connection.objects.count()}")
    visit.check_in()
    assert is_up_to_date(visit)
    return visit


def is_up_to_date(visit):
    return visit.is_up_to_date(*roll_call.take([visit.caller]))


def mended(visit):
    assert not is_up_to_date(visit)
    news = visit.mend()
    assert is_up_to_date(visit)
    return news


def test_a_roll_call_takes_the_same_queries_for_any_number_and_keeps_them_connected(
    match, clock, ana, ben, django_assert_num_queries
):
    other = dealt_match([ben, ana], HANDS)
    callers = [visit_to(*place).caller for place in [(match, ana), (match, ben), (match,), (other, ana)]]
    clock.advance(2)
    for some in (callers[:1], callers):
        with django_assert_num_queries(10):
            found = roll_call.take(some)
    assert [findings.present for findings in found] == [([0, 1], 1)] * 3 + [([1], 0)]
    clock.advance(36)
    assert presence.at(match) == ([0, 1], 1)


def test_a_slow_roll_call_finds_the_same_and_pauses_before_each_of_its_seven_reads(match, ana, monkeypatch):
    callers, pauses = [visit_to(match, ana).caller], []
    monkeypatch.setattr(roll_call.time, "sleep", pauses.append)
    assert roll_call.take_slowly(callers) == roll_call.take(callers)
    assert len(pauses) == 7


def test_a_move_that_never_arrived_is_found_once_it_cannot_be_on_its_way(match, clock, ana):
    visit = visit_to(match, ana)
    submit(match, ana, Play("R1"))
    assert is_up_to_date(visit)
    clock.advance(1.1)
    [update] = mended(visit)
    assert [event["type"] for event in update.events] == ["card_played", "turn_began"]


def test_a_table_that_never_rests_is_found_to_have_gone_on_by_the_second_heartbeat(match, ana, ben):
    visit = visit_to(match)
    submit(match, ana, Play("R1"))
    assert is_up_to_date(visit)
    seq = submit(match, ben, Play("R4")).seq
    assert mended(visit)[0].seq == seq


def test_an_outage_puts_the_clock_off(match, clock, ana):
    visit = visit_to(match, ana)
    clock.advance(20)
    uptime.pulse()
    [update] = mended(visit)
    assert update.clock.ends_at == timezone.now() + timedelta(seconds=30)


def test_a_new_name_and_a_socket_that_died_without_a_word_are_found(match, ana, ben):
    visit_to(match, ben)
    visit = visit_to(match, ana)
    User.objects.filter(pk=ben.pk).update(nickname="Renamed")
    assert mended(visit)[0].table.seats[1].name == "Renamed"
    Connection.objects.filter(player=ben).update(expires_at=timezone.now())
    assert mended(visit)[0].seats == [0]


def test_a_lobby_that_has_closed_is_found(ana):
    lobby = waiting_match(ana, public=True)
    visit = visit_to(lobby)
    seating.leave(lobby.id, ana)
    assert mended(visit)[0].status == "aborted"


def test_a_socket_that_was_tidied_away_is_counted_again(match, ana):
    visit = visit_to(match, ana)
    Connection.objects.all().delete()
    assert mended(visit) == []
    assert Connection.objects.get().visitor == f"player:{ana.pk}"


def test_over_days_what_arrived_counts_as_seen_only_while_the_player_looks(ana, ben):
    match = daily_match([ana, ben], HANDS)
    presence.note_seen(viewer_of(match.id, ben), match.seq)
    visit = visit_to(match, ben)
    visit.attend(False)
    submit(match, ana, Play("R1"))
    visit.stream.follow(log.read(match.id, match.seq))
    assert is_up_to_date(visit)
    visit.attend(True)
    seq = submit(match, ben, Play("R4")).seq
    visit.stream.follow(log.read(match.id, visit.stream.head.seq))
    mended(visit)
    assert fresh(match).seat_of(ben).seen_seq == seq


@pytest.mark.parametrize("way", ["revoked token", "ban", "logout", "new password", "expired session"])
def test_credentials_that_have_ended_end_the_visit(match, clock, client, ana, way):
    client.force_login(ana)
    session = client.session
    visit = visit_to(match, ana) if "token" in way else visit_to(match, session=session.session_key)
    {
        "revoked token": tokens_of(ana).delete,
        "ban": lambda: bans.ban(ana, "Spam", until=None),
        "logout": client.logout,
        "new password": lambda: User.objects.filter(pk=ana.pk).update(password="another hash"),
        "expired session": lambda: session.model.objects.update(expire_date=timezone.now()),
    }[way]()
    assert not is_up_to_date(visit)
    with refused("not_found"):
        visit.mend()


def test_a_real_socket_gets_heartbeats_until_its_credentials_end(server):
    stays, goes = server.player(), server.player()
    match_id = stays.create({"player": goes.name})
    with stays.socket(match_id) as kept, goes.socket(match_id) as ended:
        receive(ended, "presence")
        server.backstage("update", model="accounts.User", where={"pk": goes.id}, values={"is_active": False})
        with pytest.raises(ConnectionClosed, match="4404"):
            receive(ended, "nothing")
        assert receive(kept, "heartbeat") == {"type": "heartbeat", "seq": 0}
