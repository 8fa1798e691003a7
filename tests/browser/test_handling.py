"""Dragging and sorting cards, and what a phone does besides show them."""

import re

from playwright.sync_api import expect

from tests.browser.playing import CORNER, PHONE, button, card, hand_of, in_row, open_pane, play, resign
from tests.support.server import wait_for

NAMES = ["Heron", "Otter"]

# Headless Chromium has nothing to shake and no screen to keep lit, so these note what they are asked.
_A_PHONE = """
window.buzzes = 0;
window.locks = [];
Navigator.prototype.vibrate = () => ++buzzes;
WakeLock.prototype.request = async () => {
  const lock = { released: false, release: async () => { lock.released = true } };
  locks.push(lock);
  return lock;
};
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};"""


def corner_of(held):
    box, corner = held.bounding_box(), held.evaluate(CORNER)
    return box["x"] + corner["x"], box["y"] + corner["y"]


def middle_of(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(held, to):
    mouse = held.page.mouse
    mouse.move(*corner_of(held))
    mouse.down()
    mouse.move(*to, steps=3)
    mouse.up()


def flick(held):
    """With a finger, and not as far as the table."""
    page, (x, y) = held.page, corner_of(held)
    touch = page.context.new_cdp_session(page)
    page.evaluate("window.isDoubleTap = true")  # No time passes between events.
    for kind, points in [("Start", [y]), ("Move", [y - 25]), ("Move", [y - 50]), ("End", [])]:
        fingers = [{"x": x, "y": point} for point in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def test_a_card_is_played_by_a_drag_to_the_table_or_a_flick_and_otherwise_comes_back(table):
    [page] = table(NAMES, ["RS RS G1 B2 B3 W", "G3 G4"], size=PHONE, pages=1)
    pile, rest = middle_of(page.locator(".discard")), card(page, "RS").bounding_box()
    drag(card(page, "RS"), middle_of(page.locator(".prompt")))
    assert card(page, "RS").bounding_box() == rest
    assert page.locator(".chosen").count() == 0

    drag(card(page, "G1"), pile)
    expect(page.locator("#toast")).to_have_text("That card matches neither the color nor the top card.")

    twin = page.locator("wc-hand [value=RS]").last.element_handle()
    drag(card(page, "RS"), pile)
    expect(page.locator("wc-hand button")).to_have_count(5)
    assert twin.evaluate("twin => twin.isConnected")

    expect(page.locator(".actions")).not_to_have_attribute("inert", "")
    drag(card(page, "W"), pile)
    button(page, "Cancel").click()
    flick(card(page, "RS"))
    expect(page.locator("wc-hand button")).to_have_count(4)
    assert hand_of(page) == "G1 B2 B3 W"


def test_at_a_row_a_card_is_dropped_on_the_one_that_it_matches(table):
    scene = {"top": "G7 B7 Y5", "rules": {"edition": "dos"}, "size": PHONE, "pages": 1}
    [page] = table(NAMES, ["R3 R4 R5 R9 R10", "G1 G3"], **scene)
    play(page, "R3")
    drag(card(page, "R4"), middle_of(in_row(page, "B7")))
    expect(page.locator(".prompt")).to_have_text("Match again, or press Done.")
    drag(card(page, "R5"), middle_of(page.locator(".step")))
    told = ["You matched Yellow 5 with Red 5.", "You matched Blue 7 with Red 3 and Red 4."]
    expect(page.locator(".move-log .row_matched")).to_have_text(told)


def test_the_hand_is_sorted_by_number_or_by_color_and_stays_so(table):
    [page] = table(NAMES, ["R9 RS G1 B9 W", "G3 G4"], draw="Y4", pages=1)
    card(page, "G1").focus()
    page.keyboard.press("s")
    assert hand_of(page) == "G1 R9 B9 RS W"
    expect(card(page, "G1")).to_be_focused()
    button(page, "Draw").click()
    expect(card(page, "Y4")).to_be_visible()
    page.reload()
    page.wait_for_selector(".table[data-seq]")
    assert hand_of(page) == "G1 Y4 R9 B9 RS W"
    button(page, "Sort by color").click()
    assert hand_of(page) == "R9 RS Y4 G1 B9 W"


def test_with_motion_a_long_hand_riffles_into_order_and_keeps_the_focus(table):
    by_color = [color + number for color in "RYGB" for number in "1234567"]
    by_number = [color + number for number in "1234567" for color in "RYGB"]
    [page] = table(NAMES, [" ".join(by_color), "G8 G9"], pages=1, size=PHONE, motion="no-preference")
    expect(page.locator("wc-hand button:not(.arriving)")).to_have_count(len(by_color))
    card(page, "B1").focus()
    for order in (by_number, by_color):
        page.keyboard.press("s")
        wait_for(lambda order=order: hand_of(page).split() == order, "the hand to be sorted")
        expect(card(page, "B1")).to_be_focused()


def test_a_phone_vibrates_on_its_turn_unless_told_not_to_and_stays_awake_until_the_end(visitor, server):
    match = server.stage(names=NAMES, hands=["R1 R2 R3 R4", "R6 R7 R8 R9"], turn_seconds=0)
    first, second = [keys["session"] for keys in match["seats"]]
    other, phone = visitor(f"/m/{match['id']}/", session=first), visitor("/", PHONE, second, has_touch=True)
    phone.add_init_script(_A_PHONE)
    phone.goto(other.url)

    def expect_locks(*released):
        phone.wait_for_function(
            "want => String(locks.map(lock => lock.released)) === String(want)", arg=released
        )

    def take_turn(page, notation):
        expect(card(page, notation)).to_have_class(re.compile("playable"))
        play(page, notation)

    phone.wait_for_selector(".table[data-seq]")
    expect_locks(False)
    take_turn(other, "R1")
    take_turn(phone, "R6")
    open_pane(phone, "about")
    phone.get_by_label("Vibrate on my turn").uncheck()
    take_turn(other, "R2")
    expect(phone.locator(".prompt")).to_have_text("Your turn")
    assert phone.evaluate("buzzes") == 1

    phone.evaluate("setHidden(true)")
    expect_locks(True)
    phone.evaluate("setHidden(false)")
    expect_locks(True, False)
    resign(other)
    expect_locks(True, True)
