"""Where the seats, their labels and the pickers stand, on every kind of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, button, card, overlap, play

TV = {"width": 1920, "height": 1080}
SCREENS = [PHONE, PHONE_ON_ITS_SIDE, DESKTOP, TV]
LONG_NAMES = [f"W{letter}" * 12 for letter in "ABCDEFGHIJ"]
HAND = "R1 R3 G3 G4 B6 B7 Y8"
TABLES = {f"{seats} seats": {"hands": [HAND] * seats} for seats in range(2, 11)} | {
    "teams": {"hands": [HAND] * 4, "rules": {"teams": True}},
    "flip": {"hands": ["R1/P1 G2/T2 " * 6] * 10, "top": "R5/P5", "rules": {"edition": "flip"}},
    "no_mercy": {"hands": ["R1 " * 21] * 6, "rules": {"edition": "no_mercy"}},
    "dos": {"hands": [HAND] * 4, "top": "R7 B9", "rules": {"edition": "dos"}},
}

_MISPLACED = """() => {
  const all = (parts, root = document) => [...root.querySelectorAll(parts)].filter((one) => one.offsetWidth);
  const box = (element) => element.getBoundingClientRect();
  const axes = [["left", "right"], ["top", "bottom"]];
  const meet = (a, b) => axes.every(([from, to]) => a[from] + 1 < b[to] && b[from] + 1 < a[to]);
  const holds = (a, b) => axes.every(([from, to]) => a[from] - 1 <= b[from] && b[to] <= a[to] + 1);
  const things = all("wc-seat, .cloth, .standing, .controls p, :is(.bar, .controls) button, wc-hand");
  return all("wc-seat").flatMap((seat) => [
    ...(holds(box(document.body), box(seat)) ? [] : ["leaves the screen"]),
    ...all(".plate, .name, .details > *, .count, .limit", seat)
      .filter((label) => !holds(box(seat), box(label))).map((label) => `loses its ${label.className}`),
    ...things.filter((thing) => thing !== seat && meet(box(seat), box(thing)))
      .map((thing) => `meets ${thing.id || thing.className || thing.localName}`),
  ].map((fault) => `Seat ${seat.dataset.seat} ${fault}`));
}"""


def resize(page, size):
    page.set_viewport_size(size)
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")


def width_of(page, selector):
    return page.locator(selector).first.bounding_box()["width"]


@pytest.mark.parametrize("scene", TABLES.values(), ids=TABLES)
def test_no_label_leaves_its_seat_and_no_seat_meets_the_rim_or_anything_else(table, scene):
    seats = len(scene["hands"])
    [page] = table(LONG_NAMES[:seats], pages=1, **scene)
    expect(page.locator("wc-seat .status", has_text="Away")).to_have_count(seats - 1)
    # The widest points that a seat can show.
    page.locator("wc-seat .score").evaluate_all(
        "all => all.forEach(score => Object.assign(score, { hidden: false, textContent: '1888 pts' }))"
    )
    sizes = []
    for screen in SCREENS:
        resize(page, screen)
        assert page.evaluate(_MISPLACED) == [], screen
        sizes.append([width_of(page, part) for part in (".felt .avatar", ".deck", "wc-hand wc-card", "#uno")])
    *_, laptop, tv = sizes
    assert all(large > 1.3 * small for small, large in zip(laptop, tv, strict=True))


def test_a_watcher_sees_the_nearest_seat_whole(visitor, server):
    match = server.stage(names=LONG_NAMES[:4], hands=[HAND] * 4, turn_seconds=0, public=True)
    page = visitor(f"/m/{match['id']}/")
    expect(page.locator("wc-seat .status", has_text="Away")).to_have_count(4)
    for screen in SCREENS:
        resize(page, screen)
        assert page.evaluate(_MISPLACED) == [], screen
    resize(page, PHONE)
    # Its turn makes the ring larger, and lights it.
    assert page.locator(".near .on-turn .ring").bounding_box()["x"] > 8


def test_a_card_that_does_not_fit_is_lowered_in_its_own_color_and_no_points_show_before_there_are_any(table):
    mine, waiting = table(["Heron", "Otter"], ["Y1 Y5 Y9", "Y1 Y5 Y9"])
    rises = [
        card(waiting, held).bounding_box()["y"] - card(mine, held).bounding_box()["y"]
        for held in ("Y1", "Y5")
    ]
    assert rises[0] < -10 < 10 < rises[1]
    expect(card(mine, "Y1")).to_have_css("filter", "none")
    expect(card(mine, "Y1")).to_have_css("opacity", "1")
    expect(mine.locator("wc-seat .score:visible")).to_have_count(0)


@pytest.mark.parametrize("held", ["W", "R7"], ids=["color", "swap"])
def test_a_picker_stands_over_its_card_and_leaves_the_pile_the_seats_and_the_call_in_view(table, held):
    names, rules = ["Heron", "Otter", "Wren", "Newt"], {"seven_zero": True}
    [page] = table(names, ["R7 G1 G2 B3 B4 W", *[HAND] * 3], rules=rules, pages=1)
    play(page, held)
    for screen in SCREENS:
        resize(page, screen)
        expect(page.locator("#picker")).to_be_in_viewport(ratio=1)
        picker, asked = page.locator("#picker").bounding_box(), card(page, held).bounding_box()
        assert picker["x"] - asked["width"] < asked["x"] < picker["x"] + picker["width"]
        assert picker["y"] < asked["y"] < picker["y"] + picker["height"] + asked["width"] / 2
        for part in page.locator(".discard, .felt .avatar, #uno").all():
            assert not overlap(picker, part.bounding_box()), (screen, part)
    button(page, "Cancel").click()
    expect(page.locator("#picker")).to_be_hidden()
