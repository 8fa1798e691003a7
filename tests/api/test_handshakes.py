"""Sockets are let in by the dozen, at the cost of one."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.api.sockets import limits, roll_call
from games.matches import log
from games.matches.live import presence
from games.matches.models import Connection
from tests.support.audience import Sockets
from tests.support.factories import UserFactory, dealt_match, waiting_match

HANDS = ["R1 R2 R3", "R4 R6 R7"]


def test_a_crowd_at_many_tables_takes_the_queries_of_one_arrival(db):
    def queries_for(tables, spectators):
        questions = []
        for _ in range(tables):
            sockets = Sockets(dealt_match(players := UserFactory.create_batch(2), HANDS, public=True))
            log.latest(sockets.match)
            for user in [*players, *UserFactory.create_batch(spectators)]:
                sockets.knock(user, after=sockets.match.seq)
            questions.append(sockets.ask())
        with CaptureQueriesContext(connection) as queries:
            answers = roll_call.take(questions)
        assert [answer.findings.present for answer in answers] == [([0, 1], spectators)] * tables
        return len(queries)

    assert queries_for(tables=4, spectators=5) == queries_for(tables=1, spectators=1)


def test_a_handshake_that_was_dropped_while_it_waited_costs_nothing(ana, django_assert_num_queries):
    sockets = Sockets(waiting_match(ana))
    sockets.audience.remove(sockets.knock(ana).visit)
    with django_assert_num_queries(0):
        sockets.call_roll()
    assert sockets.audience.is_deserted


def test_one_that_is_dropped_during_its_roll_call_is_not_left_counted(ana):
    sockets = Sockets(waiting_match(ana))
    tab = sockets.knock(ana)
    [answer] = roll_call.take([sockets.ask()])
    sockets.audience.remove(tab.visit)
    sockets.settle(answer)
    sockets.call_roll()
    assert (tab.is_accepted, Connection.objects.count(), sockets.audience.is_deserted) == (False, 0, True)


def test_those_of_a_roll_call_that_failed_are_in_the_next(ana):
    sockets = Sockets(waiting_match(ana))
    tab = sockets.knock(ana)
    sockets.ask()
    sockets.audience.ask_again()
    sockets.call_roll()
    assert tab.is_accepted


def test_each_of_a_crowd_is_judged_alone(ana, ben, cy, monkeypatch):
    monkeypatch.setattr(limits, "MOST_SOCKETS", 2)
    sockets = Sockets(match := dealt_match([ana, ben], HANDS))
    tabs = [sockets.knock(user) for user in (ana, cy, ana, None, ana, ben)] + [sockets.knock(session="a\0b")]
    sockets.call_roll()
    welcome, refused, too_many = (True, None), (False, 4404), (True, 4429)
    expected = [welcome, refused, welcome, refused, too_many, welcome, refused]
    assert [(tab.is_accepted, tab.close_code) for tab in tabs] == expected
    assert presence.at(match) == ([0, 1], 0)


@pytest.mark.parametrize("fault", [log.NewerFormatError, ValueError])
def test_a_match_that_cannot_be_read_keeps_nobody_from_another(ana, ben, monkeypatch, caplog, fault):
    def read_all_but_one(match_id, *bounds):
        if match_id == broken.match.id:
            raise fault
        return read(match_id, *bounds)

    broken, whole = tables = [Sockets(dealt_match([ana, ben], HANDS)) for _ in range(2)]
    tabs, read = [broken.knock(ana), whole.knock(ana)], log.read
    monkeypatch.setattr(log, "read", read_all_but_one)
    for sockets, answer in zip(tables, roll_call.take([sockets.ask() for sockets in tables]), strict=True):
        sockets.settle(answer)
    assert [tab.is_accepted for tab in tabs] == [False, True]
    assert broken.match.id in caplog.text
