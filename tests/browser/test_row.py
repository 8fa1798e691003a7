"""Matching against a row, as in Dos."""

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, count_at, hand_of, in_row, play

NAMES = ["Heron", "Otter"]
DOS = {"rules": {"edition": "dos"}, "size": PHONE}


def test_a_turn_goes_from_matches_through_a_bonus_to_the_call(table):
    hands = ["R3 R3 G5 B9 B10 Y8", "G1 G3 G4"]
    page, other = table(NAMES, hands, top="R6 B5", draw="Y1 Y4 Y7", motion="no-preference", **DOS)
    expect(page.locator(".step")).to_have_text("Match or draw")
    play(page, "B9")
    expect(page.locator("#toast")).to_have_text("That card matches nothing in the row.")

    in_row(page, "B5").click()
    expect(page.locator(".prompt")).to_have_text("Pick one or two cards for Blue 5.")
    play(page, "G5")
    expect(other.locator(".step")).to_have_text("Match again or finish")
    expect(page.locator(".prompt")).to_have_text("Match again, or press Done.")

    play(page, "R3")
    expect(page.locator(".prompt")).to_have_text("Add a second card.")
    page.locator("wc-hand [value=R3]:not(.selected)").click(position={"x": 14, "y": 40})
    expect(page.get_by_role("button", name="Red 3", pressed=True)).to_have_count(2)
    audit(page)
    button(page, "Match").click()
    expect(count_at(page, 1)).to_have_text("4")

    expect(page.locator(".prompt")).to_have_text("Bonus! Place any card in the row.")
    expect(other.locator(".steps > *")).to_have_text(["Place a bonus", "1 bonus"])
    button(page, "Dos!").click()
    play(page, "B9")
    expect(other.locator(".move-log .uno_called")).to_have_text("Heron called Dos!")
    expect(other.locator("wc-row button")).to_have_count(3)
    assert hand_of(page) == "Y8 B10"


def test_a_turn_by_keyboard_and_a_late_call(table):
    [page] = table(NAMES, ["R1 R4", "G1 G3"], top="B9 G8", draw="Y5", pages=1, **DOS)
    page.keyboard.press("d")
    expect(page.locator(".prompt")).to_have_text("Match, or place any card in the row.")
    expect(button(page, "Red 4, playable")).to_be_focused()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".prompt")).to_have_text("That matches Blue 9.")
    for key in ("Escape", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".prompt")).to_have_text("Place it in the row?")
    page.keyboard.press("l")
    expect(page.locator(".prompt")).to_have_text("2 cards left. Call Dos!")
    page.keyboard.press("u")
    expect(page.locator(".move-log .uno_called")).to_have_text("You called Dos!")


def test_two_neighbors_can_be_picked_quickly_and_a_double_tap_picks_one(table):
    [page] = table(NAMES, ["R3 R4 " + "G10 " * 8, "G1"], top="B7 B9", pages=1, **DOS)
    page.evaluate("window.isDoubleTap = true")
    for notation in ("R3", "R3", "R4"):
        play(page, notation)
    expect(page.locator(".prompt")).to_have_text("That matches Blue 7.")


def test_a_hint_points_at_the_cards_of_a_match(table):
    [page] = table(["Heron", None], ["R3 R4", "G1 G3 G4"], top="R7 B9", **DOS)
    button(page, "Hint").click()
    expect(page.locator("#toast")).to_contain_text("Match Red 7 with Red 3 and Red 4.")
    hinted = page.locator(".hinted").evaluate_all("cards => cards.map(card => card.value)")
    assert hinted == ["R7", "R3", "R4"]


def test_over_days_a_match_is_recapped_and_a_spectator_sees_the_step(visitor, server):
    mover, me = server.player(), server.player()
    scene = {"hands": ["G7 G1 B9 Y3 Y4", "G1 G3"], "top": "R7 B1", "rules": DOS["rules"], "public": True}
    match = server.backstage("daily", usernames=[mover.name, me.name], **scene)
    page = visitor(f"/m/{match}/", PHONE, me.session)
    page.wait_for_selector(".table[data-seq]")
    page.goto("/")
    mover.send(match, {"type": "match", "card": "R7", "with": ["G7"]}).raise_for_status()
    page.goto(f"/m/{match}/")
    assert page.evaluate("JSON.parse(document.querySelector('#table-data').textContent).recap")
    for viewer in (page, visitor(f"/m/{match}/")):
        expect(viewer.locator(".step")).to_have_text("Match again or finish")
        expect(viewer.locator("wc-row button")).to_have_count(1)


def test_a_long_row_stays_within_reach_of_a_thumb(table):
    row = " ".join(f"{color}{number}" for color in "RGB" for number in (6, 7, 8, 9, 10))
    [page] = table([*NAMES, "Wren", "Fox"], ["Y10 Y1 Y3 Y4 Y5", *["G1"] * 3], top=row, pages=1, **DOS)
    for held in page.locator("wc-row button").all():
        expect(held).to_be_in_viewport(ratio=1)
        assert held.bounding_box()["width"] >= 40
    play(page, "Y10")
    expect(page.locator(".prompt")).to_have_text("Now pick the card in the row.")
    in_row(page, "B10").click()
    expect(page.locator(".move-log")).to_contain_text("You matched Blue 10 with Yellow 10.")
