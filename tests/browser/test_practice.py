import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import DESKTOP, PHONE, button, card, hand_of, play, play_to_the_result


def lesson(page, title):
    words = page.locator("#tutorial:not(.waiting) .current")
    expect(words).to_contain_text(title)
    expect(words).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_newcomer_takes_the_tutorial_on_a_phone(visitor, motion):
    page = visitor("/", PHONE, motion=motion)
    expect(button(page, "Play")).to_be_in_viewport(ratio=1)
    button(page, "Start the tutorial").click()
    lesson(page, "Match the color")
    expect(card(page, "R2")).to_contain_class("hinted")
    audit(page)
    button(page, "Draw").click()
    expect(page.locator("#toast")).to_contain_text("this lesson asks for another move")
    play(page, "R2")
    lesson(page, "Or match the number")
    page.reload()
    lesson(page, "Or match the number")
    play(page, "G7")
    lesson(page, "Nothing fits")
    button(page, "Draw").click()
    lesson(page, "Name a color")
    expect(card(page, "W")).to_contain_class("hinted")
    for color in ("red", "blue"):
        play(page, "W")
        page.locator(f"#picker button[data-color={color}]").click()
        expect(page.locator("wc-hand .chosen")).to_have_count(0)
    lesson(page, "Catch a missed call")
    button(page, "Catch Sprocket!").click()
    lesson(page, "Call UNO")
    if motion == "reduce":
        play(page, "B8")
        lesson(page, "You can still call it")
        button(page, "UNO!").click()
    else:
        button(page, "UNO!").click()
        play(page, "B8")
    lesson(page, "Challenge a bluff")
    button(page, "Challenge").click()
    lesson(page, "It was a bluff!")
    play(page, "B3")
    lesson(page, "You are ready to play")
    expect(page.locator("#sheet-title")).to_have_text("You won the match!")
    audit(page)

    button(page, "Play against bots").click()
    expect(page.locator("wc-seat")).to_have_count(4)
    expect(page.locator("#tutorial")).to_have_count(0)


def test_the_tutorial_is_skipped_and_found_again(visitor):
    page = visitor("/", PHONE)
    button(page, "No, thanks").click()
    expect(page.get_by_role("alert")).to_contain_text("foot of the page")
    expect(page.get_by_text("New here?")).to_have_count(0)
    page.get_by_role("link", name="Tutorial").click()
    button(page, "Start the tutorial").click()
    lesson(page, "Match the color")
    button(page, "Skip the tutorial").click()
    expect(page.get_by_text("No matches yet")).to_be_visible()
    page.go_back()
    lesson(page, "This tutorial has ended")


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_flagged_position_is_tried_until_it_is_right(table, size):
    [page] = table(["Heron", None], ["RS RR R1", "R9"], rules={"target": 0}, size=size)
    play(page, "R1")
    page.get_by_role("link", name="Coach").click()
    page.get_by_text("Show the better move").click()
    better = re.search("Better: Play Red (Skip|Reverse)", page.locator(".mistakes li").inner_text())[1]
    best, as_good = ("RS", "RR") if better == "Skip" else ("RR", "RS")
    button(page, "Try this position again").click()

    strip = page.locator("#practice")
    for tried, verdict in (
        ("R1", f"That is the move that was made in the match. The coach\u2019s move: Play Red {better}."),
        (as_good, "about as good as the coach\u2019s"),
        (best, "That is the coach\u2019s move. It starts a run"),
    ):
        expect(strip).to_contain_text("Find a better move than: Play Red 1")
        assert sorted(hand_of(page).split()) == ["R1", "RR", "RS"]
        play(page, tried)
        expect(strip).to_contain_text(verdict)
        if tried != best:
            strip.get_by_role("button", name="Start over").click()
    audit(page)
    button(page, "Close the comparison").click()
    play_to_the_result(page)
    page.get_by_role("link", name="To the review").click()
    expect(button(page, "Try this position again")).to_be_visible()


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_back_leads_to_the_pane_of_the_replay_that_was_open(table, size):
    [page] = table(["Heron", None], ["RS RR R1", "R9"], rules={"target": 0}, size=size)
    play(page, "R1")
    page.get_by_role("link", name="Coach").click()
    page.wait_for_url("**/replay/?seq=*")
    button(page, "Try this position again").click()
    expect(page.locator("#practice")).to_be_visible()
    page.go_back()
    expect(button(page, "Try this position again")).to_be_visible()

    button(page, "Match").click()
    page.get_by_role("link", name="Fair-deal proof").click()
    page.wait_for_url("**/proof/")
    page.go_back()
    expect(page.get_by_role("link", name="Fair-deal proof")).to_be_visible()
    if size == PHONE:
        button(page, "Close").click()
        page.reload()
        expect(page.get_by_label("Step forward")).to_be_visible()
        expect(page.locator(".drawer")).to_be_hidden()


def test_a_stranger_plays_on_from_the_other_seat_of_a_replay(table, visitor):
    [played] = table(["Heron", None], ["R1 G2", "R9"], rules={"target": 0}, public=True)
    play_to_the_result(played)
    page = visitor(f"{played.url}replay/?seat=1", PHONE)
    page.get_by_label("Step forward").wait_for()
    page.keyboard.press("End")
    button(page, "Play from here").click()
    expect(page.locator("#toast")).to_contain_text("Choose a moment at which a round is being played.")
    page.keyboard.press("ArrowUp")
    button(page, "Play from here").click()
    expect(page.locator("#practice")).to_contain_text("counts for nothing")
    button(page, "Resume").click()
    play_to_the_result(page)
    expect(page.locator("#sheet-title")).to_have_text("You won the match!")

    page.get_by_role("link", name="Replay", exact=True).click()
    expect(page.locator(".prompt")).to_contain_text("Practice begins from a given position.")
    assert hand_of(page) == "R9"
