import html
import re

import pytest

from frontend.presets import presets_for
from games.engine.editions import EDITIONS
from games.engine.options import Rules, options_of
from games.matches.descriptions.option_texts import OPTIONS, describe, text_of
from games.matches.models import Match
from games.notifications import wording
from tests.support.factories import fresh, waiting_match

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _as_ana(client, ana):
    client.force_login(ana)


def as_shown(page):
    """What a browser would send of the form, untouched."""
    form = page.context["form"]
    values = {field.name: field.value() for field in form if f'name="{field.name}"' in page.text}
    return {name: value for name, value in values.items() if value is not None and value is not False}


def submitted(client, query, **changes):
    address = f"/tables/new/?{query}"
    return client.post(address, as_shown(client.get(address)) | changes)


def choices_of(name, page):
    select = re.search(rf'<select name="{name}".*?</select>', page.text, re.DOTALL)[0]
    return re.findall(r'value="(\w*)"', select)


@pytest.mark.parametrize("slug", EDITIONS)
def test_one_press_starts_a_brisk_round_of_an_editions_official_game_against_bots(client, slug):
    assert f'name="edition" value="{slug}"' in client.get("/").text
    client.post("/play/", {"edition": slug})
    match = Match.objects.get()
    assert (match.rules, match.status, match.seats.count()) == (Rules(edition=slug, target=0), "playing", 4)
    assert match.speed == "brisk"


def test_more_bots_than_a_box_seats_are_cut_down_with_a_word(client):
    page = client.post("/play/", {"edition": "dos", "bots": 8, "target": 0}, follow=True)
    assert "Dos has 4 seats at most" in page.text
    assert (Match.objects.get().seats.count(), Match.objects.get().rules.target) == (4, 0)


@pytest.mark.slow
@pytest.mark.parametrize("slug", EDITIONS)
def test_the_form_offers_what_the_edition_takes_and_each_preset_makes_its_table(client, slug):
    page, edition = client.get(f"/tables/new/?edition={slug}&seats=10"), EDITIONS[slug]
    shown = {name for name in OPTIONS if f'name="{name}"' in page.text}
    assert shown | ({"custom_cards"} if "WC1_effect" in page.text else set()) == set(options_of(edition))
    assert choices_of("seats", page)[-1] == str(edition.max_seats) == str(as_shown(page)["seats"])
    for pace in ("live", "daily"):
        for preset in presets_for(None, pace, slug):
            submitted(client, f"edition={slug}&pace={pace}&preset={preset.key}")
            match = Match.objects.latest("created_at")
            assert (match.rules, match.pace) == (preset.rules, pace)
            assert match.rules.edition == slug


def test_a_choice_that_the_edition_lacks_is_not_offered(client):
    assert choices_of("stacking", client.get("/tables/new/?edition=flip")) == ["off", "same"]


def test_a_newcomer_plays_bots_over_days_from_the_form_with_no_name(client):
    client.logout()
    submitted(client, "edition=last_card&pace=daily", bots="", seats=3, play_on="on")
    match = Match.objects.get()
    assert (match.status, match.pace, match.seats.count()) == ("playing", "daily", 3)
    assert match.rules == Rules(edition="last_card", play_on=True)


@pytest.mark.parametrize(
    ("slug", "changes", "reason"),
    [
        ("flip", {"seven_zero": "on"}, "Flip does not take the option “Seven-zero”."),
        ("flip", {"stacking": "any"}, "In Flip, “Stacking” must be one of Off, Same kind only."),
        ("dos", {"stacking": "same"}, "Dos does not take the option “Stacking”."),
        ("dos", {"stacking": "junk"}, "junk is not one of the available choices"),
        ("dos", {"WC1_effect": "none"}, "Dos does not take the option “Custom wilds”."),
        ("dos", {"seats": 5}, "Dos is for 2 to 4 seats."),
        ("last_card", {"hand_size": 8}, "less than or equal to 7"),
        ("classic", {"play_on": "on"}, "Playing on for places needs a match of one round."),
        ("chess", {}, "This site has no such edition."),
    ],
)
def test_a_stale_or_forged_form_is_told_why_and_keeps_the_rest(client, slug, changes, reason):
    page = submitted(client, f"edition={slug}", target=321, **changes)
    assert reason in html.unescape(page.text)
    assert 'value="321"' in page.text
    assert not Match.objects.exists()


def test_a_saved_preset_keeps_its_edition_whichever_box_is_open(client, ana):
    submitted(client, "edition=flip", jump_in="on", save="", preset_name="Ours")
    saved = presets_for(ana, "live")[-1]
    assert saved.summary == "Flip, saved by you."
    submitted(client, f"edition=dos&preset={saved.key}")
    assert Match.objects.get().rules == Rules(edition="flip", jump_in=True)


def test_a_lobby_seats_no_more_than_its_edition_does(client, ana):
    match = waiting_match(ana, rules={"edition": "dos"})
    for _ in range(5):
        page = client.post(f"/m/{match.id}/host/", {"action": "add_seat"}, follow=True)
    assert "This table cannot have more seats. Dos is for 2 to 4 seats." in page.text
    assert fresh(match).seats.count() == 4


def test_the_lobby_the_open_tables_and_an_invitation_name_the_edition(client, ana, ben):
    match = waiting_match(ana, rules={"edition": "no_mercy"}, public=True)
    client.post(f"/m/{match.id}/host/", {"action": "add_seat"})
    client.post(f"/m/{match.id}/host/", {"action": "invite", "name": ben.username})
    assert wording.detail(ben.notices.get()) == "The game is No Mercy."
    client.logout()
    for path in ("/tables/", f"/join/{match.code}/"):
        assert "No Mercy" in client.get(path).text


def test_an_options_words_are_true_of_the_edition():
    assert "play Wild Draw Two or Wild Draw Color while" in text_of("draw_four", EDITIONS["flip"]).help
    assert "“Last card”" in text_of("uno_call", EDITIONS["last_card"]).help
    assert [line.title for line in describe(Rules(edition="extreme", uno_call="penalty"))] == [
        "Extreme",
        "To 500 points",
        "Forgetting the call: Always two presses",
    ]
