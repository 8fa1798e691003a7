from collections import Counter

import pytest
from django.test import Client

from tests.accounts.test_accounts import PASSWORD
from tests.notifications.conftest import give_address
from tests.support.classroom import Classroom
from tests.support.factories import UserFactory
from tests.support.server import Server

REFUSED = "Too many failed login attempts"


@pytest.mark.end_to_end
def test_sixty_logins_at_once_from_one_address_all_get_in(tmp_path):
    with Server(tmp_path) as site:
        assert Counter(answer.status_code for answer in Classroom(site, 60).log_in()) == {302: 60}


@pytest.mark.end_to_end
def test_guesses_made_at_once_get_no_more_tries(tmp_path):
    with Server(tmp_path) as site:
        pupils = Classroom(site, 1)
        answers = pupils.log_in("a wrong one", pupils.names * 20)
    assert Counter(REFUSED in answer.text for answer in answers) == {False: 10, True: 10}


def test_an_address_has_sixty_logins_a_minute_of_which_forty_may_fail(clock, db):
    answers = [Client().post("/accounts/login/", {"login": f"p{n}", "password": "x"}) for n in range(61)]
    assert [(answer.status_code, REFUSED in answer.text) for answer in answers] == [
        *[(200, False)] * 40,
        *[(200, True)] * 20,
        (429, False),
    ]


@pytest.mark.parametrize(
    ("login", "host"),
    [("fox", "localhost:81"), (" F\N{SOFT HYPHEN}OX", "testserver"), ("fox@example.org", "testserver")],
)
def test_an_account_has_ten_failures_however_it_is_named_or_reached(clock, client, db, login, host):
    def attempt():
        return client.post("/accounts/login/", {"login": login, "password": PASSWORD}, HTTP_HOST=host)

    give_address(UserFactory(username="fox", password=PASSWORD))
    for _ in range(10):
        client.post("/accounts/login/", {"login": "fox", "password": "a wrong one"})
    assert REFUSED in attempt().text
    clock.advance(300)
    assert attempt().status_code == 302
