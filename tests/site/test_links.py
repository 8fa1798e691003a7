"""Links that leave the site."""

import re

import pytest
from django.test import Client, RequestFactory

from accounts import links
from games.api import pagination
from games.api.views import matches
from tests.accounts.test_accounts import sign_up
from tests.support.factories import UserFactory, dealt_match, waiting_match
from tests.support.programs import ROOT

SITE = "https://uno.example.org"


@pytest.fixture
def proxied(db, settings):
    """The proxy has put the inner address in `Host`."""
    settings.SITE_URL, settings.ALLOWED_HOSTS = SITE, ["inner"]
    return Client(HTTP_HOST="inner:8000")


def test_mail_about_an_account_carries_the_sites_address(proxied, mailoutbox):
    sign_up(proxied, "fox", email="fox@example.org")
    proxied.post("/accounts/password/reset/", {"email": "fox@example.org"})
    assert [re.findall("https?://[^/]+", message.body) for message in mailoutbox] == [[SITE, SITE]] * 2
    assert not any("inner" in message.body for message in mailoutbox)


def test_an_invitation_and_a_login_link_carry_the_sites_address(proxied):
    proxied.force_login(host := UserFactory(is_staff=True, is_superuser=True))
    match = waiting_match(host)
    assert proxied.get(f"/m/{match.id}/").context["invitation"].url == f"{SITE}/join/{match.code}/"
    added = proxied.post("/admin/accounts/user/add/", {"username": "fox"})
    assert f"{SITE}/login-link/" in proxied.get(added.url).text


def test_a_replays_link_to_copy_carries_the_sites_address(proxied, ana, ben):
    proxied.force_login(ana)
    path = f"/m/{dealt_match([ana, ben], ['R1', 'G1']).id}/replay/"
    assert proxied.get(path).context["data"]["link"] == SITE + path


def test_the_next_page_of_a_list_is_at_the_sites_address(proxied, ana, ben, monkeypatch):
    monkeypatch.setattr(pagination, "PAGE_SIZE", 1)
    monkeypatch.setattr(matches, "EVENTS_PER_PAGE", 1)
    match, _ = (dealt_match([ana, ben], ["R1", "G1"]) for _ in range(2))
    proxied.force_login(ana)
    for path in ("/api/v1/me/matches/", f"/api/v1/matches/{match.id}/events/"):
        assert proxied.get(path).json()["next"].startswith(f"{SITE}{path}?")


@pytest.mark.parametrize(
    ("reached_at", "for_caller", "host"),
    [
        ("kitchen.local", False, "kitchen.local"),
        ("localhost", False, "192.0.2.7"),
        ("localhost", True, "localhost"),
    ],
)
def test_without_an_address_a_link_has_one_that_its_reader_can_open(settings, reached_at, for_caller, host):
    settings.SITE_URL, settings.SITE_URL_IS_A_GUESS = "http://192.0.2.7", True
    settings.ALLOWED_HOSTS = [reached_at]
    request = RequestFactory().get("/", HTTP_HOST=reached_at)
    assert links.absolute("/x/", request, for_caller=for_caller) == f"http://{host}/x/"


def test_no_other_code_builds_a_link():
    folders = [ROOT / name for name in ("accounts", "frontend", "games", "platform")]
    sources = [
        path for folder in folders for path in folder.rglob("*.*") if path.suffix in (".py", ".html", ".js")
    ]
    builds = re.compile(r"build_absolute_uri|location\.origin|SITE_URL \+|SITE_URL\}\{")
    assert [path.name for path in sources if builds.search(path.read_text())] == ["links.py"]
