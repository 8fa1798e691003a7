"""The link to a private match's replay."""

import json
import re

import pytest

from accounts import guests
from games.chat import actions as chat
from games.engine.commands import Resign
from games.matches.lobby import rematches, seating
from games.matches.queries.access import viewer_of
from games.personal_data.erasure import erase
from tests.api.conftest import error_of
from tests.support.factories import GuestFactory, dealt_match, fresh, state_of, submit, waiting_match
from tests.support.news import changes_shown_to, logged_in

HANDS = ["R1 Y7 YS", "W4 G7 GS"]


@pytest.fixture
def match(ana, ben):
    return dealt_match([ana, ben], HANDS)


@pytest.fixture
def key(api, match, ana):
    return api(ana, f"PUT matches/{match.id}/share/").json()["key"]


def test_one_player_shares_the_other_is_told_and_can_withdraw_for_good(api, client, match, key, ana, ben):
    route = f"matches/{match.id}/share/"
    link = {"key": key, "url": f"http://testserver/r/{key}/"}
    assert api(ben, f"GET {route}").json() == api(ben, f"PUT {route}").json() == link
    assert (changes_shown_to(ana), changes_shown_to(ben)) == ([], ["replay_shared"])
    assert client.get(link["url"]).status_code == api(None, f"GET shared/{key}/").status_code == 200

    for _ in range(2):
        assert api(ben, f"DELETE {route}").json() == {"key": None, "url": None}
    assert changes_shown_to(ana) == ["replay_withdrawn"]
    assert api(ana, f"PUT {route}").json()["key"] != key
    assert error_of(api(None, f"GET shared/{key}/")) == (404, "not_found")
    page = client.get(link["url"])
    assert (page.status_code, "may have withdrawn it" in page.text) == (404, True)


@pytest.mark.parametrize("method", ["GET", "PUT", "DELETE"])
def test_only_its_players_reach_the_link(api, match, key, cy, method):
    assert error_of(api(cy, f"{method} matches/{match.id}/share/")) == (404, "not_found")
    seating.admit(match, cy)
    assert error_of(api(cy, f"{method} matches/{match.id}/share/")) == (403, "not_seated")
    assert api(None, f"GET shared/{key}/").status_code == 200


def test_a_table_that_has_not_started_has_no_replay_to_share(api, ana):
    assert error_of(api(ana, f"PUT matches/{waiting_match(ana).id}/share/")) == (409, "not_started")


def test_until_the_end_it_shows_no_hidden_card_even_to_a_player(api, client, match, key, ana):
    secrets = rf"\b({'|'.join(' '.join(HANDS).split())})\b|{state_of(match).seed}"
    for visitor in (None, ana):
        assert not re.search(secrets, api(visitor, f"GET shared/{key}/").text)
        assert error_of(api(visitor, f"GET shared/{key}/?seat=0")) == (409, "not_finished")
    assert not re.search(secrets, client.get(f"/r/{key}/").text)
    submit(match, ana, Resign())
    assert "W4" in api(None, f"GET shared/{key}/?seat=1").text


def test_it_opens_nothing_but_the_replay(api, match, key, ana, cy):
    chat.say(viewer_of(match.id, ana), "A private word")
    submit(match, ana, Resign())
    rematch = rematches.offer_or_accept(match.id, ana)
    shown = logged_in(cy).get(f"/r/{key}/").text + api(cy, f"GET shared/{key}/").text
    assert [secret for secret in ("A private word", rematch.id, fresh(rematch).code) if secret in shown] == []
    for part in ("", "chat/", "events/", "export/", "timeline/"):
        assert error_of(api(cy, f"GET matches/{match.id}/{part}")) == (404, "not_found")


def test_the_download_names_a_shared_match_without_its_key(match, key, ana):
    text = logged_in(ana).get("/account/data/").text
    assert (json.loads(text)["shared_replays"], key in text) == ([match.id], False)


def test_a_deleted_player_loses_their_name_in_it_and_takes_their_own_link_along(api, key, ana, ben):
    erase(ben)
    assert [seat["name"] for seat in api(None, f"GET shared/{key}/").json()["table"]["seats"]] == [
        "ana",
        "Deleted player",
    ]
    erase(ana)
    assert api(None, f"GET shared/{key}/").status_code == 404


def test_a_guests_link_becomes_their_accounts(api, ana):
    match = dealt_match([guest := GuestFactory(), None], HANDS)
    api(guest, f"PUT matches/{match.id}/share/")
    guests.claim(guest, ana)
    assert fresh(match).replay_link.made_by == ana
