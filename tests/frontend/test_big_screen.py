"""A TV that nobody is logged in at finds a table by its code, and follows its group."""

import pytest

from games.chat import actions as chat
from games.engine.commands import Play
from games.matches import screens
from games.matches.lobby import rematches, seating
from games.matches.queries.access import viewer_of
from tests.api.test_secrecy import ANY_CARD
from tests.support.audience import Sockets
from tests.support.factories import dealt_match, fresh, submit, waiting_match
from tests.support.news import logged_in
from tests.support.refusals import refused
from tests.support.tournaments import made


@pytest.fixture
def match(clock, ana, ben):
    return dealt_match([ana, ben], ["R1", "G1"], rules={"target": 0}, turn_seconds=0)


def shown_at(client, address):
    return client.get(address).context["match"].id


def test_the_code_opens_it_however_it_is_typed_and_makes_no_guest(client, match):
    typed = f" {match.code[:3].lower()} {match.code[3:]}"
    for page in (
        client.get("/tv", {"code": typed}, follow=True),
        client.get(f"/tv/{match.code}", follow=True),
    ):
        assert page.context["match"].id == match.id
    assert "sessionid" not in client.cookies
    assert "No table has that code" in client.get("/tv/", {"code": "WRONG"}).text


def test_codes_cannot_be_guessed_through_it(client, match):
    for _guess in range(60):
        client.get("/tv/WRONG/")
    assert client.get(f"/tv/{match.code}/").status_code == 429


def test_one_address_follows_the_group_until_it_expires(client, clock, match, ana, ben):
    address = client.get(f"/tv/{match.code}/").url
    submit(match, ana, Play("R1"))
    assert shown_at(client, address) == match.id
    clock.advance(1)
    rematch = rematches.offer_or_accept(match.id, ana)
    assert shown_at(client, address) == rematch.id
    assert "Wins after 1 match" in client.get(address).text
    seating.leave(rematch.id, ana)
    assert shown_at(client, address) == match.id
    clock.advance(24 * 3600)
    assert "Type the table&#x27;s code again" in client.get(address).text


def test_a_table_that_closed_says_so(client, ana):
    match = waiting_match(ana)
    address = client.get(f"/tv/{match.code}/").url
    seating.leave(match.id, ana)
    assert "That table has closed." in client.get(address).text


def test_it_is_not_for_a_passer_by_since_it_shows_the_code(ana, ben, cy):
    match = dealt_match([ana, ben], ["R1", "G1"], public=True)
    for path in ("screen", "code"):
        code = f"{match.code[:3]} {match.code[3:]}"
        pages = [logged_in(user).get(f"/m/{match.id}/{path}/", follow=True).text for user in (ben, cy)]
        assert [code in page for page in pages] == [True, False]


def test_even_in_a_players_browser_it_is_a_spectator_and_not_that_player(match, ben):
    client, sockets = logged_in(ben), Sockets(match)
    page = client.get(f"/tv/{match.code}/", follow=True)
    tab = sockets.knock(session=client.cookies["sessionid"].value, screen=page.context["screen_pass"])
    sockets.call_roll()
    assert set(ANY_CARD.findall(page.text + "".join(tab.texts))) == {"R5"}
    assert tab.news()[-1] == {"type": "presence", "seats": [], "spectators": 1}
    assert fresh(match).seat_of(ben).here_at is None


def test_a_pass_opens_one_matchs_socket_and_is_no_key(client, match, ana):
    for shown in ("forged", screens.key_to(match), screens.pass_to(waiting_match(ana))):
        with refused("not_found"):
            Sockets(match).knock(screen=shown)
    assert client.get(f"/screen/{screens.pass_to(match)}/").status_code == 404


def test_it_gets_reactions_but_no_typed_chat(match, ana):
    sockets = Sockets(match)
    tab, viewer = sockets.open(screen=screens.pass_to(match)), viewer_of(match.id, ana)
    reaction = chat.Reaction.values[0]
    for message in (chat.say(viewer, "Between us"), chat.react(viewer, reaction)):
        sockets.hear("chat", id=message.pk)
    sockets.call_roll()
    assert [each["message"]["reaction"] for each in tab.news()] == [reaction]


def test_it_shows_the_room_no_invitation_of_whoever_is_logged_in(client, ana):
    client.force_login(ana)
    paths = ["/", f"/m/{waiting_match(ana).id}/screen/", f"/t/screen/{made(ana).screen_key}/"]
    assert ["invitations.js" in client.get(path, follow=True).text for path in paths] == [True, False, False]
