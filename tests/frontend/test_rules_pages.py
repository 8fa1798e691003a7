import html
import json
import re

import pytest

from frontend.boxes import kinds_of_card
from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.matches.descriptions import catalogue
from tests.engine.editions.test_a_new_edition import TINY

pytestmark = pytest.mark.django_db


def asking(client, path, **rules):
    return client.get(f"/rules/{path}", {"rules": json.dumps(rules)})


@pytest.mark.parametrize("slug", [*EDITIONS, "tiny"])
def test_an_editions_page_and_pane_explain_every_card_in_its_deck(client, monkeypatch, slug):
    monkeypatch.setitem(EDITIONS, "tiny", TINY)
    assert f'href="/rules/{slug}/"' in client.get("/").text
    faces = [face for face in catalogue.of(Rules(edition=slug)).cards if face.copies]
    for page in (client.get(f"/rules/{slug}/"), asking(client, "pane/", edition=slug)):
        said = set(map(html.unescape, re.findall("<p>(.*?)</p>", page.text)))
        assert {face.explanation for face in faces} <= said
        assert f"Call “{EDITIONS[slug].call}”" in page.text
    kinds = [kind for side in kinds_of_card(Rules(edition=slug)).values() for kind in side]
    assert sum(kind.copies for kind in kinds) == sum(face.copies for face in faces)


def test_the_pane_says_how_its_table_differs_and_repeats_nobodys_words(client):
    assert "these changes" not in asking(client, "pane/", edition="last_card").text
    pane = asking(client, "pane/", seven_zero=True, custom_cards=[{"effect": "none", "text": "Hum"}]).text
    assert "Seven-zero" in pane
    assert "You swap hands with a player of your choice." in pane
    assert "Hum" not in pane


def test_the_catalogue_follows_the_options_and_may_be_kept(client):
    answer = asking(client, "catalogue.json", seven_zero=True)
    assert {face["effect"] for face in answer.json()["cards"] if face["symbol"] == "7"} == {"swap_hands"}
    assert answer["Cache-Control"] == "max-age=3600"


@pytest.mark.parametrize("path", ["pane/", "catalogue.json"])
@pytest.mark.parametrize("rules", ["", "[", '{"edition": "chess"}', '{"target": -1}', '{"x":' * 5000])
def test_rules_that_make_no_sense_are_a_bad_request(client, path, rules):
    assert client.get(f"/rules/{path}", {"rules": rules}).status_code == 400


def test_an_edition_that_does_not_exist_has_no_page(client):
    assert client.get("/rules/chess/").status_code == 404
