import pytest
from django.contrib.auth import get_user

from frontend.forms.new_table import NewTableForm
from frontend.presets import presets_for
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import OPTION_NAMES, CustomEffect, Rules
from games.matches.descriptions.option_texts import CUSTOM_EFFECTS, OPTIONS, describe
from games.matches.models import Match
from tests.support.factories import dealt_match, fresh, waiting_match

pytestmark = pytest.mark.django_db


def filled_in(rules=None, **changes):
    form = NewTableForm(rules=rules or Rules(), pace="live")
    values = {field.name: field.value() for field in form} | changes
    return {name: value for name, value in values.items() if value is not None and value is not False}


def test_every_option_and_custom_effect_has_words():
    assert {*OPTIONS, "custom_cards"} == set(OPTION_NAMES)
    assert set(CUSTOM_EFFECTS) == set(CustomEffect.__args__)


def test_the_rules_in_force_name_what_differs_from_the_official_game():
    titles = [
        line.title for line in describe(Rules(target=0, stacking="any", jump_in=True, play_drawn=False))
    ]
    assert titles == ["One round", "Stacking: Mixed kinds too", "Jump-in", "Play a drawn card: Off"]


def test_each_preset_makes_a_table_with_its_rules(client, ana):
    client.force_login(ana)
    for preset in presets_for(None, "live"):
        client.post("/tables/new/", filled_in(preset.rules))
        assert Match.objects.latest("created_at").rules == preset.rules
    assert [len(preset.rules.box.decks["light"]) for preset in presets_for(None, "live")] == [
        108,
        112,
        108,
        109,
    ]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"teams": True, "seats": 3}, "teams"),
        ({"force_play": True, "play_drawn": False}, "force_play"),
        ({"target": 2001}, "target"),
        ({"WC2_text": "sing"}, "WC2_effect"),
        ({"save": ""}, "preset_name"),
    ],
)
def test_a_bad_combination_is_explained_beside_its_field(client, ana, changes, field):
    client.force_login(ana)
    response = client.post("/tables/new/", filled_in(**changes))
    assert list(response.context["form"].errors) == [field]
    assert f'id="id_{field}_error"' in response.text
    assert not Match.objects.exists()


def test_words_that_are_not_allowed_on_a_card_are_refused_at_their_field(client, ana, settings):
    settings.REACTIONS_ONLY = True
    client.force_login(ana)
    card = CUSTOM_WILDS[0]
    response = client.post("/tables/new/", filled_in(**{f"{card}_effect": "none", f"{card}_text": "hum"}))
    assert list(response.context["form"].errors) == [f"{card}_text"]
    assert 'value="hum"' in response.text


def test_a_preset_is_saved_for_its_owner_alone_and_can_be_deleted(client, ana, ben):
    client.force_login(ana)
    client.post("/tables/new/", filled_in(hand_size=4, save="", preset_name="Ours"))
    saved = presets_for(ana, "live")[-1]
    assert client.get(f"/tables/new/?preset={saved.key}").context["form"]["hand_size"].value() == 4
    for user, left in [(ben, 1), (ana, 0)]:
        client.force_login(user)
        client.post(f"/presets/{saved.saved_id}/delete/")
        assert ana.presets.count() == left


def test_a_newcomer_sees_the_rules_and_joins_with_only_a_name(client, ana, ben):
    match = waiting_match(ana, rules={"custom_cards": [{"effect": "none", "text": "<i>hum</i>"}]})
    assert client.get(f"/m/{match.id}/").status_code == 404
    page = client.get("/join/", {"code": f" {match.code.lower()} "}, follow=True)
    assert "&lt;i&gt;hum&lt;/i&gt;" in page.text
    assert "required" in client.post(f"/join/{match.code}/", {"nickname": " "}).text
    assert client.post(f"/join/{match.code}/", {"nickname": " ben "}).url == f"/m/{match.id}/"
    assert (get_user(client).name, fresh(match).seat_of(get_user(client)).number) == (ben.name, 1)


def test_an_invitation_lets_someone_watch_a_private_match_in_play(client, ana, ben):
    match = dealt_match([ana, ben], ["R1", "G1"])
    page = client.post(f"/join/{match.code}/", {"nickname": "Owl", "watch": ""}, follow=True)
    assert page.context["data"]["match"]["view"]["seat"] is None


def test_an_invitation_made_on_the_servers_own_screen_carries_its_network_address(client, ana, settings):
    settings.SITE_URL, settings.SITE_URL_IS_A_GUESS = "http://kitchen.example:8000", True
    match = waiting_match(ana)
    client.force_login(ana)
    invitation = client.get(f"/m/{match.id}/", HTTP_HOST="localhost:8000").context["invitation"]
    assert invitation.url == f"http://kitchen.example:8000/join/{match.code}/"


def test_a_match_against_bots_is_listed_and_dropped_in_one_click(client, ana):
    match = dealt_match([ana, None], ["R1", "G1"])
    client.force_login(ana)
    assert f"/m/{match.id}/drop/" in client.get("/").text
    assert match.id not in client.post(f"/m/{match.id}/drop/", follow=True).text


@pytest.mark.parametrize(
    "form", [{}, {"remove": "x"}, {"remove": "9" * 5000}, {"action": "add_bot", "level": "?"}]
)
def test_a_bad_host_action_is_explained(client, ana, form):
    client.force_login(ana)
    assert client.post(f"/m/{waiting_match(ana).id}/host/", form).status_code == 302
    assert "notice error" in client.get("/").text


def test_a_guest_who_has_only_played_bots_is_asked_for_a_name_on_meeting_people(client, ana):
    client.post("/play/", {"bots": 1, "level": "normal", "target": 0})
    match = waiting_match(ana)
    assert get_user(client).name == "Guest"
    assert "Your name" in client.get(f"/join/{match.code}/").text
    client.post(f"/join/{match.code}/", {"nickname": "Wren"})
    assert (get_user(client).name, get_user(client).seats.count()) == ("Wren", 2)


@pytest.mark.parametrize("path", ["/", "/tables/new/", "/accounts/signup/", "/accounts/login/"])
def test_a_form_that_can_log_someone_in_is_not_kept_for_the_back_button(client, path):
    assert "no-store" in client.get(path)["Cache-Control"]
