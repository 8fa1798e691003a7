from pathlib import Path

import pytest
from django.contrib.auth import get_user
from django.contrib.staticfiles import finders
from django.test import Client

from accounts import faces, guests
from accounts.models import SiteSettings, User
from games.matches.queries.seat_names import BOT_NAMES
from games.personal_data.erasure import erase
from tests.support.factories import GuestFactory, UserFactory, dealt_match, fresh, waiting_match

pytestmark = pytest.mark.django_db


def as_filled_in(client, address):
    return client.get(address).context["introduction"].initial


def faces_at(client, match):
    return [seat["face"] for seat in client.get(f"/api/v1/matches/{match.id}/").json()["table"]["seats"]]


def test_every_face_is_drawn_and_no_two_alike():
    every = [*faces.SPOKEN_NAMES, faces.NOBODY, *map(str.lower, BOT_NAMES)]
    drawings = {Path(finders.find(f"img/faces/{face}.svg")).read_text() for face in every}
    assert len(drawings) == len(every)


def test_the_default_never_changes():
    assert [User(pk=number).face for number in (1, 2, 14, 1000)] == ["owl", "frog", "fox", "bear"]


def test_bots_have_their_own_faces_and_a_deleted_player_a_neutral_one(client, ana, ben):
    match = dealt_match([ana, None, ben, None], ["R1", "G1", "B1", "Y1"])
    client.force_login(ana)
    assert faces_at(client, match) == [ana.face, "sprocket", ben.face, "pixel"]
    erase(ben)
    assert faces_at(client, match)[2] == "nobody"
    assert faces_at(client, waiting_match(ana))[1] is None


def test_a_face_is_set_by_the_api_or_on_the_settings_page(client, ana):
    client.force_login(ana)
    assert client.patch("/api/v1/me/settings/", {"face": "pig"}, "application/json").json()["face"] == "pig"
    assert client.get("/api/v1/me/").json()["face"] == "pig"
    client.post("/account/", {"face": "ghost", "nickname": "Somebody else"})
    profile = client.get(f"/api/v1/players/{ana.username}/").json()
    assert (profile["face"], profile["name"]) == ("ghost", ana.username)
    assert "faces/ghost.svg" in client.get("/").text


@pytest.mark.parametrize("face", ["", "sprocket", "nobody", "../logo"])
def test_only_the_faces_on_offer_can_be_worn(client, ana, face):
    client.force_login(ana)
    refusal = client.patch(
        "/api/v1/me/settings/", {"face": face, "time_zone": "Asia/Tokyo"}, "application/json"
    )
    assert "fox, owl" in refusal.json()["error"]["message"]
    client.post("/account/", {"face": face})
    assert (get_user(client).chosen_face, get_user(client).time_zone) == ("", "")


def test_a_guest_can_change_their_name_but_not_drop_it(client):
    client.force_login(GuestFactory(nickname="Fox"))
    assert (
        "required" in client.post("/account/", {"nickname": " "}).context["appearance"].errors["nickname"][0]
    )
    client.post("/account/", {"nickname": "Wren"})
    assert get_user(client).name == "Wren"


def test_a_guest_keeps_their_face_on_signing_up_and_an_account_keeps_its_own(ana):
    guest, before = GuestFactory(), ana.face
    guests.claim(guest, ana)
    guests.claim(guest, newcomer := UserFactory())
    assert (ana.face, newcomer.face) == (before, guest.face)


def test_one_press_takes_a_seat_with_a_name_and_a_face_that_nobody_there_has(ana):
    match = waiting_match(ana, open_seats=9)
    for _guest in range(9):
        client = Client()
        client.post(f"/join/{match.code}/", as_filled_in(client, f"/join/{match.code}/"))
    people = [seat.player for seat in fresh(match).seats.all()]
    assert len({one.name for one in people}) == len({one.face for one in people}) == 10


@pytest.mark.parametrize(
    ("name", "problem"), [(" ANA ", "already has that name"), ("<b>", "starts with a letter")]
)
def test_a_taken_or_bad_name_is_explained_and_loses_nothing(client, ana, name, problem):
    page = client.post(f"/join/{waiting_match(ana).code}/", {"nickname": name, "face": "alien"})
    assert problem in page.text
    assert 'value="alien" checked' in page.text
    assert page.context["introduction"]["nickname"].value() == name
    assert User.objects.count() == 1


def test_looking_makes_no_guest_and_two_presses_make_one(ana):
    match = waiting_match(ana, open_seats=3)
    form = as_filled_in(Client(), address := f"/join/{match.code}/")
    assert User.objects.count() == 1
    # The second leaves before the answer to the first has brought a cookie.
    first, second = Client(), Client()
    assert first.post(address, form).url == second.post(address, form).url == f"/m/{match.id}/"
    assert get_user(first) == get_user(second) == User.objects.get(is_guest=True)


def test_a_site_that_takes_no_guests_makes_none(client, ana):
    SiteSettings.objects.create(guests_open=False)
    address = f"/join/{waiting_match(ana).code}/"
    assert "login" in client.post(address, as_filled_in(client, address)).url
    assert User.objects.count() == 1
