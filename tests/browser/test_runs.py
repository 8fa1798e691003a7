"""Playing several cards of one number."""

import json

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, double_tap, hand_of, on_turn, play

LAST_CARD = {"top": "S9", "rules": {"edition": "last_card"}, "pages": 1}
NAMES = ["Heron", "Otter"]
HANDS = ["S7 H7 D7 CK", "C3 C4"]


def test_one_press_plays_the_whole_run_with_the_call_even_if_it_is_tapped_twice(table):
    [page] = table(NAMES, HANDS, size=PHONE, motion="no-preference", **LAST_CARD)
    button(page, "Last card!").click()
    play(page, "S7")
    audit(page)
    whole_run = button(page, "All 3, with 7 of Hearts on top")
    double_tap(whole_run, then=lambda: expect(whole_run).to_be_hidden())
    expect(page.locator(".move-log .uno_called")).to_have_text("You called Last card!")
    played = [f"You played 7 of {suit}." for suit in ("Hearts", "Diamonds", "Spades")]
    expect(page.locator(".move-log .card_played")).to_have_text(played)
    assert hand_of(page) == "CK"


def test_a_run_is_finished_by_hand_after_a_reload(table):
    [page] = table(NAMES, HANDS, **LAST_CARD)
    play(page, "S7")
    button(page, "Choose one by one").click()
    expect(page.locator(".prompt")).to_have_text("You started a run. Play its next card.")
    page.reload()
    expect(page.locator(".prompt")).to_have_text("You started a run. Play its next card.")
    play(page, "D7")
    button(page, "Only 7 of Diamonds").click()
    expect(on_turn(page)).to_have_text("Otter")
    assert hand_of(page) == "H7 CK"


def tamper_with_second_card(page, tamper):
    """Reconnect through a go-between, which hands ``tamper`` the second play instead of sending it."""
    plays = []

    def stand_between(socket):
        server = socket.connect_to_server()

        def forward(text):
            if json.loads(text)["type"] == "play":
                plays.append(text)
                if len(plays) == 2:
                    return tamper(server, json.loads(text))
            return server.send(text)

        socket.on_message(forward)

    page.route_web_socket("**/ws/**", stand_between)
    page.reload()
    page.wait_for_selector(".table[data-seq]")
    return plays


def test_a_run_goes_on_after_a_lost_connection(table):
    [page] = table(NAMES, ["S7 H7 D7 CK CQ", "C3 C4"], **LAST_CARD)
    plays = tamper_with_second_card(page, lambda *_: page.evaluate("dispatchEvent(new Event('offline'))"))
    play(page, "S7")
    button(page, "All 3, with 7 of Hearts on top").click()
    expect(on_turn(page)).to_have_text("Otter")
    assert [json.loads(text)["card"] for text in plays] == ["S7", "D7", "D7", "H7"]


def test_a_refusal_leaves_the_rest_of_a_run_to_the_player(table):
    [page] = table(NAMES, ["S7 H7 D7 CK CQ", "C3 C4"], **LAST_CARD)
    plays = tamper_with_second_card(page, lambda server, sent: server.send(json.dumps(sent | {"card": "CK"})))
    play(page, "S7")
    button(page, "All 3, with 7 of Hearts on top").click()
    expect(page.locator("#toast")).to_have_text("You promised another card of that rank. Play it now.")
    play(page, "H7")
    button(page, "All 2, with 7 of Diamonds on top").click()
    expect(on_turn(page)).to_have_text("Otter")
    assert [json.loads(text)["card"] for text in plays] == ["S7", "D7", "H7", "D7"]
