"""Accessibility, and fitting on small screens."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import (
    CORNER,
    DESKTOP,
    PHONE,
    PHONE_ON_ITS_SIDE,
    button,
    card,
    count_at,
    overlap,
    play,
    sign_up,
)

LONG_NAMES = [f"W{letter}" * 12 for letter in "ABCDEFGHIJ"]
THIRTY_CARDS = " ".join([color + symbol for color in "RYGB" for symbol in "123SRD9"] + ["W", "W4"])
on_every_screen = pytest.mark.parametrize(
    "size", [PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=["phone", "landscape", "desktop"]
)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_no_page_has_a_serious_fault_or_scrolls_sideways(visitor, size):
    page = visitor(size=size)
    public = ["/", "/rules/", "/tables/", "/tables/new/", "/nowhere/", "/m/none/", "/join/none/", "/replay/"]
    public += ["/ranked/", "/leaderboards/table/", "/statistics/"]
    for path in public + [
        f"/accounts/{name}/" for name in ("login", "password/reset", "password/reset/done", "signup")
    ]:
        page.goto(path)
        audit(page)
    name = sign_up(page, "W" * 22)
    page.goto("/tables/new/?preset=modern")
    page.get_by_label("Seats").select_option("5")
    page.get_by_label("Partners").check()
    button(page, "Make the table").click()
    expect(page.get_by_label("Partners")).to_be_focused()
    audit(page)
    page.get_by_label("Partners").uncheck()
    page.get_by_label("Public table").check()
    button(page, "Make the table").click()
    button(page, "Add a bot").click()
    audit(page)
    audit(visitor(page.get_by_label("Invitation link").input_value(), size))
    for path in [
        "/",
        "/ranked/",
        f"/players/{name}/",
        "/matches/",
        "/notifications/",
        "/account/notifications/",
        "/account/daily/",
        "/account/",
        "/account/tokens/",
        "/accounts/email/",
        "/accounts/password/change/",
        "/accounts/logout/",
    ]:
        page.goto(path)
        audit(page)
    audit(visitor("/tables/", size))
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/api/v1/me/matches/").first).to_be_visible()
    audit(page)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_table_has_no_serious_fault_in_any_state(table, size):
    [page] = table(["Heron", "Otter", None], ["W", "G3 G4", "B1"], rules={"target": 0}, size=size, pages=1)
    audit(page)
    for pane in ("chat", "about", "moves"):
        page.locator(f"[data-opens={pane}]:visible").first.click()
        audit(page)
    page.keyboard.press("Escape")
    play(page, "W")
    audit(page)
    button(page, "Red").click()
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#uno")).to_be_hidden()
    audit(page)


def is_reachable(locator):
    """Whether a fingertip lands on a button at its middle, or on a card at its corner."""
    return locator.evaluate(
        f"""(element) => {{
          const box = element.getBoundingClientRect();
          const {{ x, y }} = element.id ? {{ x: box.width / 2, y: box.height / 2 }} : ({CORNER})(element);
          return element.contains(document.elementFromPoint(box.x + x, box.y + y));
        }}"""
    )


def assert_everything_fits(page, size, cards_held):
    parts = page.locator("wc-seat, .deck, .discard, .color-in-force, .prompt, .actions, #uno, wc-hand").all()
    boxes = [part.bounding_box() for part in parts]
    cards = page.locator("wc-hand button").all()

    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
    for box in boxes + [held.bounding_box() for held in cards]:
        assert 0 <= box["x"] <= size["width"] - box["width"]
        assert 0 <= box["y"] <= size["height"] - box["height"]
    assert [is_reachable(held) for held in cards] == [True] * cards_held


@on_every_screen
def test_ten_seats_fit_with_the_backs_of_their_cards_which_can_be_read(table, size):
    hands = ["R1/P1 G2/T2 " * 15] + [" ".join(f"G{number}/T{number}" for number in range(1, 9))] * 9
    [page] = table(LONG_NAMES, hands, top="R5/P5", rules={"edition": "flip"}, size=size, pages=1)
    expect(page.locator(".seen-backs")).to_have_count(9)
    assert_everything_fits(page, size, 30)
    page.locator("[data-seat='9'] .seen-backs").click()
    expect(page.locator("wc-backs [data-seat='9']")).to_be_in_viewport(ratio=0.95)
    audit(page)


@on_every_screen
def test_ten_seats_long_names_and_thirty_cards_fit(table, size):
    [page] = table(LONG_NAMES, [THIRTY_CARDS] + ["G1 G2 G3 G4 G5 G6 G7"] * 9, size=size, pages=1)
    expect(page.locator("wc-seat .status", has_text="Away")).to_have_count(9)
    assert_everything_fits(page, size, 30)

    play(page, "W")
    expect(button(page, "Blue")).to_be_in_viewport(ratio=1)
    assert is_reachable(page.locator("#uno"))
    page.locator("[data-opens=about]:visible").first.click()
    assert is_reachable(page.locator("#uno"))


def test_a_fanned_hand_stays_on_the_screen(table):
    [page] = table(["Heron", "Otter"], ["G1 G2 G3 G4 B6 B7 B8 B9", "G3 G4"], pages=1)
    for size in (DESKTOP, PHONE, PHONE_ON_ITS_SIDE):
        page.set_viewport_size(size)
        for outermost in ("G1", "B9"):
            expect(card(page, outermost)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_less_motion_is_preferred(table, motion, flies):
    [page] = table(["Heron", "Otter"], ["R1 R2 R3", "G3 G4"], motion=motion, pages=1)
    page.evaluate(
        """() => {
          window.flew = false;
          new MutationObserver(() => { flew ||= Boolean(document.querySelector(".flying")) })
            .observe(document.body, { childList: true });
        }"""
    )
    play(page, "R1")
    expect(page.get_by_role("img", name="Top card: Red 1")).to_be_visible()
    expect(count_at(page, 0)).to_have_text("2")
    assert page.evaluate("flew") == flies
