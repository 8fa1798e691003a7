"""On a phone a pane lies over the felt. Whatever needs the player comes in front of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import (
    PHONE,
    PHONE_ON_ITS_SIDE,
    button,
    card,
    keep_what_is_shown,
    let_what_is_shown_go,
    open_pane,
    play,
)

ADMIN = {"is_staff": True, "is_superuser": True}
LONG_NAMES = ["Heron", "Otter of the Long Lagoon", "Otter of the Long Meadow"]


def expect_in_front(locator):
    expect(locator).to_be_in_viewport(ratio=1)
    is_hit = """(element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    assert locator.evaluate(is_hit)


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["phone", "landscape"])
def test_whatever_needs_the_player_is_in_front_of_an_open_pane(table, size):
    page, other = table(["Heron", "Otter"], ["W G1", "G3 B4"], rules={"target": 0}, size=size)
    open_pane(page, "chat")
    draft = page.get_by_role("textbox", name="Message")
    draft.fill("half a thought")
    keep_what_is_shown(page)
    play(page, "G1")
    expect_in_front(page.get_by_role("alert"))
    let_what_is_shown_go(page)
    page.context.set_offline(True)
    expect_in_front(page.get_by_text("Reconnecting…"))
    page.context.set_offline(False)
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()

    button(page, "UNO!").click()
    play(page, "W")
    expect_in_front(button(page, "Blue"))
    button(page, "Green").click()
    play(other, "G3")
    button(page, "Catch Otter!").click()
    play(page, "G1")
    expect_in_front(page.locator("#sheet-title"))
    audit(page)

    open_pane(page, "chat")
    expect_in_front(draft)
    expect(draft).to_have_value("half a thought")
    button(other, "Rematch").click()
    expect(page.get_by_role("alert")).to_have_text("A rematch has been offered.")


def test_escape_backs_out_of_one_thing_at_a_time(table):
    [page] = table(["Heron", "Otter"], ["W G1", "G3 G4"], size=PHONE, pages=1)
    open_pane(page, "chat")
    play(page, "W")
    draft = page.get_by_role("textbox", name="Message")
    draft.fill("hm")
    draft.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    expect(draft).to_be_focused()

    page.keyboard.press("Escape")
    expect(draft).not_to_be_focused()
    expect(page.locator("#picker")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#picker")).to_be_hidden()
    expect(draft).to_have_value("hm")
    page.keyboard.press("Escape")
    expect(page.locator("#chat")).to_be_hidden()


def test_the_swap_picker_shows_whole_names(table):
    [page] = table(LONG_NAMES, ["R7 G1", "G3", "B1"], rules={"seven_zero": True}, size=PHONE, pages=1)
    play(page, "R7")
    names = page.locator("#picker strong")
    expect(names).to_have_text(LONG_NAMES[1:])
    assert names.evaluate_all("all => all.map(one => one.scrollWidth - one.clientWidth)") == [0, 0]
    for name in names.all():
        expect_in_front(name)


def test_the_announcement_is_on_the_table_and_the_replay_until_it_is_closed(table, visitor, server):
    [page] = table(["Heron", "Otter"], ["R1 G1", "G3 G4"], size=PHONE, pages=1)
    admin = visitor("/admin/accounts/sitesettings/", session=server.player(**ADMIN).session)
    admin.get_by_label("Announcement").fill("Back at noon")
    button(admin, "Save").click()
    try:
        for address in (page.url + "replay/", page.url):
            page.goto(address)
            expect_in_front(page.get_by_text("Back at noon"))
            expect(card(page, "R1")).to_be_in_viewport(ratio=1)
        audit(page)
        button(page, "Close the announcement").click()
        page.reload()
        page.wait_for_selector(".table[data-seq]")
        expect(page.get_by_text("Back at noon")).to_be_hidden()
    finally:
        server.backstage("update", model="accounts.SiteSettings", where={}, values={"announcement": ""})
