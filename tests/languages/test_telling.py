"""What is sent to someone is in their language, whoever caused it."""

import pytest
from django.utils import translation

from games.chat import actions
from games.engine.options import Rules
from games.matches.lobby.creating import TableSettings
from games.matches.queries.access import viewer_of
from tests.api.test_personal_socket import invited
from tests.languages.conftest import said_in
from tests.notifications.conftest import give_address, subject_of
from tests.notifications.test_notices import bens_turn
from tests.support.audience import Sockets
from tests.support.factories import UserFactory, dealt_match
from tests.support.refusals import refused


def speaks(player, language):
    player.language = language
    player.save()
    return player


@pytest.mark.parametrize(("setting", "language"), [("", "fr"), ("de", "de")])
def test_mail_and_push_go_by_the_setting_or_the_last_browser(
    told, smtp, pushes, client, ana, ben, setting, language
):
    client.force_login(speaks(ben, setting))
    client.get("/", headers={"Accept": "text/html", "Accept-Language": "fr"})
    bens_turn(speaks(ana, "es"), ben)
    told()
    [(_, mail)], [(*_, pushed)] = smtp.received, pushes.received
    headline = said_in(language, "Your turn against %(names)s") % {"names": "ana"}
    assert (subject_of(mail), pushed["title"]) == (headline, headline)


def test_a_reset_link_is_in_the_language_of_the_account_and_not_of_whoever_asks(site, smtp, client, ben):
    give_address(speaks(ben, "zh-hans"))
    client.post("/accounts/password/reset/", {"email": "ben@example.org"}, headers={"Accept-Language": "de"})
    assert "密码" in subject_of(smtp.received[0][1])


def test_each_socket_at_a_table_has_its_own_word_for_a_guest(ana, ben):
    guest = UserFactory(is_guest=True)
    match = dealt_match([speaks(ana, "de"), speaks(ben, "zh-hans"), guest], ["R1 R2"] * 3)
    sockets, tabs = Sockets(match), {}
    for player, language in [(ana, "de"), (ben, "zh-hans"), (guest, "en")]:
        tabs[language] = sockets.knock(player)
        sockets.call_roll()
    sockets.hear("chat", id=actions.say(viewer_of(match.id, guest), "Hello").pk)
    sockets.call_roll()
    for language, tab in tabs.items():
        news = tab.news()
        [table] = [each["table"] for each in news if each["type"] == "table"]
        [chat] = [each["message"] for each in news if each["type"] == "chat"]
        assert table["seats"][2]["name"] == chat["name"] == said_in(language, "Guest")


def test_an_invitation_is_in_the_language_of_whoever_is_invited(lines, ben):
    tab = lines.open(speaks(ben, "de"))
    invited(UserFactory(is_guest=True), ben)
    [invitation] = tab.news("invitation")
    assert invitation["table"]["seats"][0]["name"] == said_in("de", "Guest")


def test_a_table_that_cannot_be_made_is_refused_in_the_editions_own_name():
    with translation.override("zh-hans"), refused("invalid") as refusal:
        TableSettings(Rules(edition="no_mercy")).check(seats=7)
    name = said_in("zh-hans", "No Mercy")
    assert name != "No Mercy"
    assert name in refusal.value.message
