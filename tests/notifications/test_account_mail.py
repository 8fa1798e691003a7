"""Links that confirm an address or reset a password, against a real mail server."""

import re

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import Letter
from tests.accounts.test_accounts import PASSWORD, log_in, sign_up
from tests.notifications.conftest import give_address
from tests.support.news import changes_shown_to

pytestmark = pytest.mark.django_db
ADDRESS = "fox@example.org"
SENT = f"was sent to {ADDRESS}"


def press(client, button, address=ADDRESS):
    return client.post("/accounts/email/", {"email": address, f"action_{button}": ""}, follow=True).text


def confirm_latest(client, smtp):
    client.post(re.search(r"/accounts/confirm-email/\S+", smtp.received[-1][1].get_content())[0])


def addresses_of(client):
    return list(get_user(client).emailaddress_set.values_list("email", "verified"))


def test_a_link_that_could_not_go_out_is_not_called_sent_and_is_tried_again(site, smtp, client):
    smtp.answer = "451 Later"
    sign_up(client, "fox", email=ADDRESS)
    page = client.get("/accounts/email/").text
    assert (SENT in page, "keep trying" in page, "waiting to be sent" in page) == (False, True, True)
    assert "confirm-email" not in client.get("/account/data/").text
    site.run_for(minutes=10)
    smtp.answer = "250 OK"
    site.run_for(hours=1)
    assert (len(smtp.received), smtp.requests) == (1, 5)
    assert "waiting to be sent" not in client.get("/accounts/email/").text
    confirm_latest(client, smtp)
    assert addresses_of(client) == [(ADDRESS, True)]


@pytest.mark.parametrize(
    ("answer", "said", "tries"), [("550 No", "refused", 1), ("451 No", "keep trying", 30)]
)
def test_a_link_that_is_given_up_is_shown_so_and_forgotten(site, smtp, client, answer, said, tries):
    smtp.answer = answer
    sign_up(client, "fox", email=ADDRESS)
    assert said in client.get("/").text
    site.run_for(days=2)
    assert (smtp.requests, Letter.objects.get().body) == (tries, "")
    assert "The link could not be sent" in client.get("/accounts/email/").text


def test_asking_again_always_says_what_happened(site, smtp, client):
    sign_up(client, "fox", email=ADDRESS)
    assert SENT in client.get("/").text
    assert [SENT in press(client, "send") for _ in range(2)] == [True, True]
    page = press(client, "send")
    assert (SENT in page, "Wait ten minutes" in page, len(smtp.received)) == (False, True, 3)
    site.run_for(minutes=10)
    assert SENT in press(client, "send")


def test_a_reset_link_that_could_not_go_out_is_not_said_to_be_on_its_way(site, smtp, client, ben):
    give_address(ben)
    smtp.answer = "451 Later"
    page = client.post("/accounts/password/reset/", {"email": "ben@example.org"}, follow=True).text
    assert ("on its way" in page, "keep trying" in page) == (False, True)
    smtp.answer = "250 OK"
    site.run_for(minutes=2)
    link = re.search(r"/accounts/password/reset/key/\S+", smtp.received[0][1].get_content())[0]
    assert "Save the password" in client.get(link, follow=True).text


def test_nothing_more_is_sent_to_an_address_that_was_removed(site, smtp, client):
    smtp.answer = "451 Later"
    sign_up(client, "fox", email=ADDRESS)
    press(client, "remove")
    site.run_for(hours=1)
    assert (smtp.requests, addresses_of(client), get_user(client).email) == (1, [], "")


@pytest.mark.parametrize("is_changing", [False, True])
def test_a_confirmed_address_can_be_removed_and_is_then_free(smtp, client, is_changing):
    sign_up(client, "fox", email=ADDRESS)
    confirm_latest(client, smtp)
    if is_changing:
        press(client, "add", "new@example.org")
    assert ">Remove<" in client.get("/accounts/email/").text
    press(client, "remove")
    assert ADDRESS not in client.get("/accounts/email/").text + client.get("/account/").text
    assert not log_in(Client(), ADDRESS)
    assert sign_up(Client(), "vixen", email=ADDRESS).status_code == 302


@pytest.mark.parametrize("at_sign_up", [True, False])
def test_an_address_belongs_to_whoever_confirms_it(smtp, client, at_sign_up):
    sign_up(stranger := Client(), "stranger", email=ADDRESS, password1="pear orchard 3")
    sign_up(client, "fox", email=ADDRESS.upper() if at_sign_up else "")
    if not at_sign_up:
        press(client, "add")
    confirm_latest(client, smtp)
    assert (addresses_of(client), addresses_of(stranger)) == ([(ADDRESS, True)], [])
    assert [changes_shown_to(get_user(each)) for each in (client, stranger)] == [[], ["address_lost"]]
    assert (get_user(stranger).email, log_in(Client(), ADDRESS, PASSWORD)) == ("", True)
    assert "already registered" in sign_up(Client(), "late", email=ADDRESS).text


def test_only_the_latest_few_claims_to_an_address_stand(smtp):
    visitors = [Client() for _ in range(4)]
    for number, visitor in enumerate(visitors):
        sign_up(visitor, f"fox{number}", email=ADDRESS)
    assert [len(addresses_of(visitor)) for visitor in visitors] == [0, 1, 1, 1]
    assert [changes_shown_to(get_user(visitor)) for visitor in visitors] == [["address_lost"], [], [], []]
