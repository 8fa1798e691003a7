import html
import re
import struct
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from frontend.previews import pictures, png
from games.engine import events as ev
from games.engine.commands import Play
from games.matches import sharing
from games.matches.log import writer
from games.matches.models import Origin
from games.matches.queries.access import viewer_of
from groundwork.thinking import Thinkers
from tests.support.factories import GuestFactory, dealt_match, fresh, submit, waiting_match

SITE = "https://cards.example"


@pytest.fixture(autouse=True)
def _site_has_an_address(settings):
    settings.SITE_URL, settings.SITE_URL_IS_A_GUESS = SITE, False


def unfurl(client, path):
    """As a crawler does: the title, the description and the picture."""
    found = re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', client.get(path).text)
    tags = {name: html.unescape(content) for name, content in found}
    assert tags["image"].startswith(SITE)
    picture = client.get(tags["image"].removeprefix(SITE)).content
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1200, 630))
    return tags["title"], tags["description"], picture


def won_by(winner, loser, **settings):
    match = dealt_match([winner, loser, None], ["R1", "G1", "B9"], rules={"target": 0}, **settings)
    submit(match, winner, Play("R1"))
    return fresh(match)


def test_an_invitation_unfurls_with_its_host_and_who_is_there(client, ana):
    title, description, picture = unfurl(client, f"/join/{waiting_match(ana).code}/")
    assert (title, description) == ("ana invites you to play", "Classic, with ana.")
    assert picture == png.as_png(pictures.of_table([ana.face, None]))


def test_a_public_result_unfurls_with_its_winner_until_it_is_annulled(client, ana, ben):
    match = won_by(ana, ben, public=True)
    title, description, podium = unfurl(client, f"/m/{match.id}/")
    assert (title, description) == ("ana won the match", "Classic, with ana, ben and Sprocket.")
    assert unfurl(client, f"/m/{match.id}/replay/") == (title, description, podium)
    writer.write(match, lambda head: [ev.ResultAnnulled()])
    title, _description, picture = unfurl(client, f"/m/{match.id}/")
    assert (title, picture != podium) == ("A match at Wildcall", True)
    assert client.get(f"/m/{match.id}/result.svg").status_code == 404


def test_a_private_match_tells_an_outsider_nothing_but_by_its_shared_link(client, ana, ben):
    match = won_by(ana, ben)
    assert unfurl(client, f"/m/{match.id}/") == unfurl(client, "/m/nothing/") == unfurl(client, "/")
    assert {client.get(f"/m/{match.id}/{name}").status_code for name in ("picture.png", "result.svg")} == {
        404
    }
    key = sharing.share(viewer_of(match.id, ana)).key
    assert unfurl(client, f"/r/{key}/")[0] == "ana won the match"
    sharing.withdraw(viewer_of(match.id, ben))
    assert client.get(f"/r/{key}/picture.png").status_code == 404


def test_the_invitation_to_a_private_clubs_table_shows_nobody(client, ana):
    match = waiting_match(ana)
    match.origin = Origin.objects.create(kind="club", key="attic", name="Attic", is_private=True)
    match.save()
    assert unfurl(client, f"/join/{match.code}/") == unfurl(client, "/")
    assert client.get(f"/join/{match.code}/picture.png").status_code == 404


def test_guessing_codes_by_their_pictures_is_limited_too(client, ana, clock):
    for _guess in range(60):
        client.get("/join/222222/picture.png")
    assert client.get(f"/join/{waiting_match(ana).code}/picture.png").status_code == 404


def test_a_picture_is_drawn_once_and_in_a_rush_is_refused(client, ana, monkeypatch):
    drawn = client.get("/picture.png").content
    monkeypatch.setattr(png, "_painter", Thinkers(0))
    assert client.get("/picture.png").content == drawn
    assert client.get(f"/join/{waiting_match(ana, open_seats=7).code}/picture.png").status_code == 503


def test_names_are_left_to_the_fonts_of_whoever_shares_the_picture(client, db):
    winner, loser = GuestFactory(nickname="小明"), GuestFactory(nickname="<b>&" + "W" * 20)
    client.force_login(loser)
    drawing = ElementTree.fromstring(client.get(f"/m/{won_by(winner, loser).id}/result.svg").content)
    title, second, first, third = (text.text for text in drawing.iter("{http://www.w3.org/2000/svg}text"))
    assert (title, first, third) == ("小明 won the match", "小明", "Sprocket")
    assert re.fullmatch("<b>&W+…", second)


@pytest.mark.parametrize("places", [[1, 2], [1, 2, 1, 2], [1, 1, 3], [1] * 10, list(range(1, 11))])
def test_the_server_writes_no_word_and_draws_everyone_who_has_a_step(places):
    seats = [SimpleNamespace(name="Heron", face="fox")] * len(places)
    drawing = pictures.of_podium(seats, places)
    assert "<text" not in drawing
    assert drawing.count("url(#round)") == sum(place <= 3 for place in places)
