# ruff: noqa: RUF001  (these are names in other scripts)
import sqlite3
from contextlib import closing

import pytest
from django.contrib.auth import get_user
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import names
from accounts.models import User
from tests.accounts.test_accounts import log_in, sign_up
from tests.releases.record import HERE
from tests.releases.test_upgrading import can_log_in
from tests.support.factories import UserFactory, waiting_match
from tests.support.server import Server

FILLER, SELECTOR, JOINER = "\N{HANGUL FILLER}", "\N{VARIATION SELECTOR-16}", "\N{COMBINING GRAPHEME JOINER}"
INVISIBLE = [FILLER, SELECTOR, JOINER, *"\u00ad\u115f\u17b4\u180b\u200b\u200c\u200d\u200f\uffa0\U000e0100"]
PERSIAN, SINHALA = "علی\u200cرضا", "ශ්\u200dරී"
ORDINARY = [
    "メアリー・スー",
    "Gal·la",
    "GAL·LA",
    "迈克尔·乔丹",
    PERSIAN,
    SINHALA,
    "ג׳ון",
    "བཀྲ་ཤིས",
    "민준",
    "प्रिया",
]


@pytest.mark.parametrize("invisible", INVISIBLE, ids=ascii)
def test_an_invisible_character_makes_no_new_name(client, ana, invisible):
    for name in (f"ana{invisible}", f"a{invisible}na", f"{invisible} ana", f"gu{invisible}est-1"):
        assert "taken" in sign_up(client, name).text
    assert "required" in sign_up(client, invisible).text
    assert User.objects.named(f"AN{invisible}A") == ana


@pytest.mark.slow
@pytest.mark.parametrize("name", ORDINARY)
def test_an_ordinary_name_is_kept_as_typed_for_a_guest_and_for_an_account(client, ana, name):
    client.post(f"/join/{waiting_match(ana).code}/", {"nickname": name + FILLER})
    assert get_user(client).name == name
    sign_up(client, name)
    client.logout()
    assert log_in(client, name)
    assert get_user(client).name == name
    assert client.get(f"/players/{name}/").context["player"] == get_user(client)


@pytest.mark.parametrize("name", [PERSIAN, SINHALA])
def test_a_name_is_the_same_without_its_joiner(db, name):
    player = UserFactory(username=name)
    assert User.objects.named(name.replace("\u200c", "").replace("\u200d", "")) == player


def test_a_guest_cannot_go_by_a_name_that_does_not_show(client, ana):
    assert "required" in client.post(f"/join/{waiting_match(ana).code}/", {"nickname": FILLER}).text


@settings(derandomize=True, deadline=None)
@given(st.text(max_size=12), st.sampled_from(INVISIBLE), st.integers(0, 12))
def test_neither_tidying_nor_an_invisible_character_changes_a_key(name, invisible, at):
    assert names.key_of(names.tidy(name)) == names.key_of(name)
    assert names.key_of(name[:at] + invisible + name[at:]) == names.key_of(name)


@pytest.mark.end_to_end
def test_look_alike_accounts_from_the_first_release_each_keep_working(tmp_path):
    # That release stored the filler as U+1160, which is its normal form.
    old_names = ["Zed\u1160", "zed", f"zed{SELECTOR}", f"yan{JOINER}", f"yan{SELECTOR}", "\u1160"]
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/wildcall.sqlite3")) as database:
        database.executescript((HERE / "0.1.0/site.sql").read_text())
        database.execute(
            "CREATE TEMP TABLE one AS SELECT * FROM accounts_user WHERE password LIKE 'pbk%' LIMIT 1"
        )
        for pk, name in enumerate(old_names, start=100):
            database.execute("UPDATE one SET id = ?, username = ?, name_key = ?", [pk, name, name.casefold()])
            database.execute("INSERT INTO accounts_user SELECT * FROM one")
        database.commit()

    with Server(tmp_path) as site:
        api = site.player().http
        for name in old_names:
            # Logging in also saves the account.
            assert can_log_in(site, name)
            assert api.get(f"players/{name}/").json()["username"] == name
        assert api.get("players/yan/").json()["username"] == f"yan{JOINER}"
        assert "taken" in site.run("create_player", "Yan").stderr
