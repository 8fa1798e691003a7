"""No page is a dead end."""

import re
from html import unescape

import pytest
from django.http import HttpRequest
from django.views.defaults import server_error

from accounts.models import SiteSettings
from games.matches.models import Match
from tests.support.factories import UserFactory, daily_match, dealt_match, waiting_match

pytestmark = pytest.mark.django_db


def link_to(words, page):
    return unescape(re.search(rf'href="([^"]*)"[^>]*>{words}</a>', page.text)[1])


@pytest.mark.parametrize(
    "path", ["/play/", "/ranked/duel/join/", "/account/bot/", "/presets/1/delete/", "/join/"]
)
def test_opening_a_forms_address_does_nothing_and_leads_home(client, ana, path):
    client.force_login(ana)
    assert client.get(path).url == "/"
    ana.refresh_from_db()
    assert (ana.is_bot, ana.tickets.count(), Match.objects.count()) == (False, 0, 0)


@pytest.mark.parametrize("action", ["join", "leave", "host", "drop", "rematch"])
def test_opening_the_address_of_a_form_at_a_table_leads_to_that_table(client, ana, action):
    match = dealt_match([ana, None], ["R1", "G1"])
    client.force_login(ana)
    assert client.get(f"/m/{match.id}/{action}/").url == f"/m/{match.id}/"
    assert Match.objects.get().status == "playing"


def test_a_refused_or_failed_request_is_explained(client):
    client.force_login(UserFactory(is_staff=True))
    forbidden, misaddressed = client.get("/admin/accounts/user/"), client.get("/", HTTP_HOST="other.example")
    assert (forbidden.status_code, link_to("Go to the home page", forbidden)) == (403, "/")
    assert (misaddressed.status_code, "WILDCALL_URL" in misaddressed.text) == (400, True)
    failed = server_error(HttpRequest())
    assert ("The fault is ours" in failed.text, "Log in" in failed.text) == (True, False)


def test_signing_up_from_the_header_leads_back_to_the_invitation(client, ana):
    invitation = f"/join/{waiting_match(ana).code}/"
    login_page = client.get(link_to("Log in", client.get(invitation)))
    signed_up = client.post(
        link_to("Sign up", login_page), {"username": "fox", "password1": "plum orchard 9"}
    )
    assert signed_up.url == invitation


def test_logging_in_does_not_lead_back_to_an_error(client):
    assert link_to("Log in", client.get("/nowhere/")) == "/accounts/login/"


def test_closed_sign_up_offers_logging_in(client):
    SiteSettings.objects.create(signup_open=False)
    assert "Its host can make one" in client.get("/accounts/signup/").text


def test_the_home_page_leads_first_to_a_match_that_is_waiting(client, ana, ben):
    match = daily_match([ana, ben], ["R1", "G1"])
    client.force_login(ana)
    assert client.get(link_to("Take me there", client.get("/"))).url == f"/m/{match.id}/"
    client.force_login(ben)
    assert "Take me there" not in client.get("/").text


@pytest.mark.parametrize(
    ("path", "pace"), [("/tables/", "daily"), ("/matches/", "daily"), ("/tables/", "live")]
)
def test_a_listed_table_says_when_it_is_played_over_days(client, ana, ben, path, pace):
    waiting_match(ana, pace=pace, public=True)
    client.force_login(ben if path == "/tables/" else ana)
    assert ("Over days" in client.get(path).text) == (pace == "daily")


def test_ranked_offers_a_visitor_an_account_and_tells_a_bot_why_not(client):
    assert link_to("Sign up to play", client.get("/ranked/")) == "/accounts/signup/?next=%2Franked%2F"
    client.force_login(UserFactory(is_bot=True))
    page = client.get("/ranked/").text
    assert ("A bot account cannot" in page, "Sign up" in page) == (True, False)


def test_an_empty_history_offers_a_match_only_to_its_owner(client, ana):
    assert "Play one" not in client.get("/players/ana/matches/").text
    client.force_login(ana)
    assert "Play one" in client.get("/players/ana/matches/").text


@pytest.mark.parametrize("page", ["inactive", "confirm-email", "reauthenticate"])
def test_an_account_page_that_has_no_use_here_leads_to_the_settings(client, page):
    assert client.get(f"/accounts/{page}/").url == "/account/"
