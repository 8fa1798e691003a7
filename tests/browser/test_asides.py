"""What a player does beside playing must neither make a move nor cost one."""

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, card, count_at, hand_of, in_row, open_pane, play, resign

NAMES = ["Heron", "Otter"]


def test_any_card_explains_itself_and_is_not_played_by_it(table):
    [page] = table(NAMES, ["RS R2 G3", "G3 G4"], pages=1, size=PHONE)
    explanation = page.locator(".explanation")
    card(page, "RS").hover(position={"x": 20, "y": 30})
    page.mouse.down()
    expect(explanation).to_contain_text("The next player loses their turn.")
    page.mouse.up()
    audit(page)
    card(page, "G3").press("?")
    expect(explanation).to_contain_text("Green 3")
    page.locator(".discard").click()
    expect(explanation).to_contain_text("Red 5")
    play(page, "R2")
    expect(count_at(page, 0)).to_have_text("2")
    assert hand_of(page) == "RS G3"

    [page] = table(NAMES, ["R1 R3", "G3 G4"], top="R# B5", rules={"edition": "dos"}, pages=1)
    in_row(page, "R#").click(button="right")
    expect(page.locator(".explanation")).to_contain_text("any number from 1 to 10")


def test_a_catch_can_be_made_with_a_dialog_open(table):
    forgetful, watchful = table(NAMES, ["R1 R2", "G3 G4"], size=PHONE)
    open_pane(watchful, "about")
    button(watchful, "Heron").click()
    watchful.get_by_placeholder("What happened?").fill("Slow play")
    audit(watchful)
    play(forgetful, "R1")
    button(watchful, "Catch Heron!").click()
    expect(count_at(forgetful, 0)).to_have_text("3")
    expect(watchful.get_by_placeholder("What happened?")).to_have_value("Slow play")
    watchful.keyboard.press("Escape")
    expect(watchful.get_by_role("dialog")).to_be_hidden()
    expect(watchful.locator("#about")).to_be_visible()


def test_what_a_bot_plays_for_someone_who_resigned_is_not_told_as_theirs(table):
    [page] = table([*NAMES, "Wren"], ["R1 R2 R3", "G3 G4", "B1 B2"], pages=1)
    resign(page)
    for address in (page.url, page.url + "replay/"):
        page.goto(address)
        expect(page.locator("#moves")).to_contain_text("(stand-in) played Red")
        expect(page.locator("#moves")).to_contain_text("You resigned.")
