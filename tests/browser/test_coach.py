import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import DESKTOP, PHONE, button, card, hand_of, play


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_hint_is_ignored_and_the_coach_then_shows_what_that_cost(table, size):
    [page] = table(["Heron", None], ["RS R1", "R9"], rules={"target": 0}, size=size)
    button(page, "Hint").click()
    expect(page.locator("#toast")).to_contain_text("Play Red Skip. It starts a run")
    expect(card(page, "RS")).to_be_focused()
    expect(card(page, "RS")).to_have_css("outline-color", "rgb(255, 255, 255)")
    button(page, "UNO!").click()
    play(page, "R1")

    page.get_by_role("link", name="Coach").click()
    mistake = page.locator(".mistakes .mistake")
    expect(mistake).to_contain_text("Chosen: Play Red 1")
    expect(page.get_by_text("Better: Play Red Skip")).to_be_hidden()
    page.get_by_text("Show the better move").click()
    expect(mistake).to_contain_text(re.compile(r"chance to win down from 100% \(better move\) to \d\d?%"))
    expect(page.locator("#chance-chart .mistake")).to_have_count(1)
    audit(page)
    page.keyboard.press("End")
    mistake.click()
    assert hand_of(page) == "R1 RS"
    expect(page.get_by_text("Better: Play Red Skip").locator("visible=true")).to_be_in_viewport(ratio=1)

    page.get_by_label("Point of view").select_option(label="As Sprocket")
    if size == PHONE:
        page.locator(".drawer-buttons [data-opens=chart]").click()
        button(page, "Coach").click()
    button(page, "Review this seat").click()
    expect(page.locator("#coach-report")).to_be_visible()
    expect(mistake).to_have_count(0)


def test_there_is_no_hint_button_against_a_person(table):
    [page] = table(["Heron", "Otter"], ["RS R1", "R9"], pages=1)
    expect(button(page, "Draw")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
