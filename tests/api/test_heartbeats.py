"""A heartbeat finds whatever a socket was not told."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed

from accounts import bans
from accounts.models import User
from accounts.tokens import tokens_of
from games.api.sockets import roll_call
from games.engine.commands import Play
from games.matches.clock import uptime
from games.matches.live import presence
from games.matches.lobby import seating
from games.matches.models import Connection
from tests.support.audience import Sockets
from tests.support.factories import daily_match, dealt_match, fresh, submit, waiting_match
from tests.support.server import receive

HANDS = ["R1 R2 R3", "R4 R6 R7"]


@pytest.fixture
def match(clock, ana, ben):
    uptime.pulse()
    return dealt_match([ana, ben], HANDS, public=True)


@pytest.fixture
def sockets(match):
    return Sockets(match)


def mended(sockets, tab):
    """What comes before a heartbeat. The next one then comes alone."""
    sockets.beat()
    *news, heartbeat = tab.news()
    sockets.beat()
    assert (tab.news(), heartbeat["type"]) == ([heartbeat], "heartbeat")
    return news


def test_a_roll_call_takes_the_same_queries_for_any_number_and_keeps_them_connected(
    match, sockets, clock, ana, ben, django_assert_num_queries
):
    others = Sockets(dealt_match([ben, ana], HANDS))
    sockets.open(ana), sockets.open(ben), sockets.open(), others.open(ana)
    clock.advance(2)
    sockets.audience.beat(), others.audience.beat()
    questions = [others.ask(), sockets.ask()]
    for some in (questions[:1], questions):
        with django_assert_num_queries(6):
            answers = roll_call.take(some)
    assert [answer.findings.present for answer in answers] == [([1], 0), ([0, 1], 1)]
    clock.advance(36)
    assert presence.at(match) == ([0, 1], 1)


def test_a_move_that_never_arrived_is_found(match, sockets, ana):
    tab = sockets.open(ana)
    submit(match, ana, Play("R1"))
    [update] = mended(sockets, tab)
    assert [event["type"] for event in update["events"]] == ["card_played", "turn_began"]


def test_an_outage_puts_the_clock_off(sockets, clock, ana):
    tab = sockets.open(ana)
    clock.advance(20)
    uptime.pulse()
    [update] = mended(sockets, tab)
    assert datetime.fromisoformat(update["clock"]["ends_at"]) == timezone.now() + timedelta(seconds=30)


def test_a_new_name_and_a_socket_that_died_without_a_word_are_found(match, sockets, ana, ben):
    Sockets(match).open(ben)
    tab = sockets.open(ana)
    User.objects.filter(pk=ben.pk).update(nickname="Renamed")
    assert mended(sockets, tab)[0]["table"]["seats"][1]["name"] == "Renamed"
    Connection.objects.filter(player=ben).update(expires_at=timezone.now())
    assert mended(sockets, tab)[0]["seats"] == [0]


def test_a_lobby_that_has_closed_is_found(ana):
    sockets = Sockets(lobby := waiting_match(ana, public=True))
    tab = sockets.open()
    seating.leave(lobby.id, ana)
    assert mended(sockets, tab)[0]["status"] == "aborted"


def test_a_socket_that_was_tidied_away_is_counted_again(sockets, ana):
    tab = sockets.open(ana)
    Connection.objects.all().delete()
    assert mended(sockets, tab) == []
    assert Connection.objects.get().visitor == f"player:{ana.pk}"


def test_over_days_what_arrived_counts_as_seen_only_while_the_player_looks(ana, ben):
    sockets = Sockets(match := daily_match([ana, ben], HANDS))
    tab = sockets.open(ben)
    tab.visit.attend(False)
    seq = submit(match, ana, Play("R1")).seq
    sockets.hear_entries(after=match.seq)
    sockets.beat()
    assert (fresh(match).seat_of(ben).seen_seq, presence.is_looking(match, ben)) == (match.seq, False)
    tab.visit.attend(True)
    sockets.beat()
    assert (fresh(match).seat_of(ben).seen_seq, presence.is_looking(match, ben)) == (seq, True)
    last = submit(match, ben, Play("R4")).seq
    sockets.hear_entries(after=seq)
    sockets.audience.remove(tab.visit)
    sockets.call_roll()
    assert fresh(match).seat_of(ben).seen_seq == last


@pytest.mark.parametrize(
    "way", ["revoked token", "expired token", "ban", "logout", "new password", "expired session"]
)
def test_credentials_that_have_ended_end_the_visit(sockets, clock, client, ana, way):
    client.force_login(ana)
    session = client.session
    tab = sockets.open(ana) if "token" in way else sockets.open(session=session.session_key)
    assert tab.visit.viewer.user == ana
    {
        "revoked token": tokens_of(ana).delete,
        "expired token": lambda: tokens_of(ana).update(expiry=timezone.now() - timedelta(seconds=1)),
        "ban": lambda: bans.ban(ana, "Spam", until=None),
        "logout": client.logout,
        "new password": lambda: User.objects.filter(pk=ana.pk).update(password="another hash"),
        "expired session": lambda: session.model.objects.update(expire_date=timezone.now()),
    }[way]()
    sockets.beat()
    assert (tab.news(), tab.close_code) == ([], 4404)


def test_a_real_socket_gets_heartbeats_until_its_credentials_end(server):
    stays, goes = server.player(), server.player()
    match_id = stays.create({"player": goes.name})
    with stays.socket(match_id) as kept, goes.socket(match_id) as ended:
        receive(ended, "presence")
        server.backstage("update", model="accounts.User", where={"pk": goes.id}, values={"is_active": False})
        with pytest.raises(ConnectionClosed, match="4404"):
            receive(ended, "nothing")
        assert receive(kept, "heartbeat") == {"type": "heartbeat", "seq": 0}
