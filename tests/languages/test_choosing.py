"""Pages and answers are in a person's own language, or else in their browser's."""

import re

import pytest
from django.test import Client

from accounts import guests
from tests.languages.conftest import said_in
from tests.support.factories import UserFactory

NO_MATCH = "There is no such match."


def language_of(client, browser):
    page = client.get("/", headers={"Accept": "text/html", "Accept-Language": browser}).text
    language = re.search(r'<html lang="([^"]+)"', page)[1]
    assert said_in(language, "Tournaments") in page
    return language


@pytest.mark.parametrize(
    ("browser", "language"),
    [
        ("es-MX,es;q=0.9", "es"),
        ("pt-BR", "pt-br"),
        ("pt-PT", "pt-br"),
        ("fr-CA", "fr"),
        ("nl,de;q=0.8,en;q=0.5", "de"),
        ("zh-CN", "zh-hans"),
        ("ja", "en"),
        (";;q=", "en"),
    ],
)
def test_a_visitor_gets_their_browsers_language(db, client, browser, language):
    assert language_of(client, browser) == language


def test_a_visitor_picks_a_language_and_is_led_back(db, client):
    assert client.post("/language/?next=/rules/", {"code": "fr"}).url == "/rules/"
    assert language_of(client, "de") == "fr"
    assert client.post("/language/?next=//example.org/", {"code": ""}).url == "/"
    assert language_of(client, "de") == "de"


def test_a_language_that_is_not_offered_changes_nothing(client, ana):
    client.force_login(ana)
    client.post("/language/", {"code": "fr"})
    assert client.post("/language/", {"code": "tlh"}).status_code == 200
    assert language_of(client, "de") == "fr"


def test_a_players_pick_follows_them_to_another_browser_and_to_their_token(api, client, ana):
    client.force_login(ana)
    client.post("/language/", {"code": "zh-hans"})
    (other := Client()).force_login(ana)
    assert language_of(other, "de") == "zh-hans"
    error = api(ana, "GET matches/nothing/").json()["error"]
    assert error == {"code": "not_found", "message": said_in("zh-hans", NO_MATCH)}


def test_the_setting_is_changed_and_cleared_over_the_api(api, ana):
    assert api(ana, "PATCH me/settings/", {"language": "pt-BR"}).json()["language"] == "pt-br"
    refused = api(ana, "PATCH me/settings/", {"language": "tlh", "time_zone": "Asia/Tokyo"})
    assert (refused.status_code, "zh-hans" in refused.json()["error"]["message"]) == (400, True)
    settings = api(ana, "PATCH me/settings/", {"language": ""}).json()
    assert (settings["language"], settings["time_zone"]) == (None, None)
    assert api(ana, "GET matches/nothing/").json()["error"]["message"] == NO_MATCH


def test_a_guest_keeps_their_language_on_signing_up(ana):
    guests.claim(UserFactory(is_guest=True, language="es"), ana)
    ana.refresh_from_db()
    assert ana.language == "es"


@pytest.mark.parametrize("language", ["en", "de", "zh-hans"])
def test_the_scripts_catalogue_is_kept_for_each_language(client, ana, language, django_assert_num_queries):
    client.force_login(ana)
    page = client.get("/", headers={"Accept-Language": language}).text
    address = re.search(r'"(/translations.js[^"]+)"', page)[1].replace("&amp;", "&")
    with django_assert_num_queries(0):
        script = client.get(address, headers={"Accept-Language": "fr"})
    assert ("immutable" in script["Cache-Control"], "Cookie" in script["Vary"]) == (True, False)
    assert (script["Content-Language"], "A card, face down" in script.text) == (language, language != "en")
    assert "immutable" not in client.get(f"{address}0")["Cache-Control"]


def test_a_catalogue_of_cards_is_in_the_language_of_its_address(db, client):
    in_each = [client.get(f"/rules/catalogue.json?language={code}").json() for code in ("en", "de")]
    names, codes = (
        [[card[field] for card in each["cards"]] for each in in_each] for field in ("name", "card")
    )
    assert names[0] != names[1]
    assert codes[0] == codes[1]
