"""Playing at the table as a person would."""

import time
from itertools import count

_ACCOUNTS = count(1)

DESKTOP = {"width": 1366, "height": 768}
PHONE = {"width": 360, "height": 640}
PHONE_ON_ITS_SIDE = {"width": 640, "height": 360}

# The part of a card that its neighbors leave uncovered. A marker inside the card turns with it.
CORNER = """(card) => {
  const marker = card.appendChild(document.createElement("i"));
  marker.style.cssText = "position: absolute; left: 14px; top: 14px";
  const [spot, box] = [marker.getBoundingClientRect(), card.getBoundingClientRect()];
  marker.remove();
  return { x: spot.x - box.x, y: spot.y - box.y };
}"""

_WHAT_TO_DO = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)].find((one) => one.offsetParent);
  if (shown(".sheet-actions")) return { step: "done" };
  if (shown(".actions[inert]") || shown(".chosen")) return null;
  const target = shown("#picker .choices button") ?? shown("#uno:is(.urgent, .ready[aria-pressed=false])")
    ?? shown("#catch") ?? shown(".actions [value=match]") ?? shown("wc-hand .playable:not(.selected)")
    ?? shown(".table:has(.selected) wc-row .playable") ?? shown(".actions button");
  if (!target) return null;
  const box = target.getBoundingClientRect();
  const step = target.closest("wc-hand") ? "card" : target.closest("#picker") ? "pick" : "button";
  const [across, down] = step === "card" ? [0.24, 0.18] : [0.5, 0.5];
  const spot = [box.x + box.width * across, box.y + box.height * down];
  return { step, spot, key: target.ariaKeyShortcuts, focused: document.activeElement === target };
}"""

# Waiting inside the page costs far less than asking it again and again.
_AWAIT_SOMETHING_TO_DO = f"""async (milliseconds) => {{
  const [look, end] = [{_WHAT_TO_DO}, performance.now() + milliseconds];
  while (!look() && performance.now() < end) await new Promise((resolve) => setTimeout(resolve, 20));
  return look();
}}"""

# A timer that would take something off the page is known by its source.
_KEEP_WHAT_IS_SHOWN = r"""() => {
  const later = setTimeout;
  window.kept = [];
  window.setTimeout = (run, delay) =>
    /\.(remove|replaceChildren|toggleAttribute)\(/.test(run) ? -kept.push(run) : later(run, delay);
}"""


def keep_what_is_shown(page):
    """Toasts, bubbles and the like then stay for a slow machine to see, until ``let_what_is_shown_go``."""
    page.evaluate(_KEEP_WHAT_IS_SHOWN)


def let_what_is_shown_go(page):
    page.evaluate("kept.splice(0).forEach((run) => run())")


def hear_from(page):
    """Playwright calls a test's listeners only while it is being called itself."""
    page.evaluate("null")


def match_id_of(page):
    return page.url.split("/")[-2]


def card(page, notation):
    return page.locator(f"wc-hand button[value='{notation}']").first


def play(page, notation):
    card(page, notation).click(position=card(page, notation).evaluate(CORNER))


def in_row(page, notation):
    return page.locator(f"wc-row button[value='{notation}']").first


def double_tap(target, then):
    """Tap, wait for ``then`` to find what the first tap led to, and tap the same spot as if at once."""
    target.hover()
    target.page.mouse.down()
    target.page.mouse.up()
    then()
    target.page.evaluate("window.isDoubleTap = true")
    target.page.mouse.down()
    target.page.mouse.up()
    target.page.evaluate("window.isDoubleTap = false")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_pane(page, pane):
    page.locator(f"[data-opens={pane}]:visible").first.click()


def say(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    button(page, "Send").click()


def resign(page):
    open_pane(page, "about")
    button(page, "Resign").click()
    page.get_by_role("dialog").get_by_role("button", name="Resign").click()


def hand_of(page):
    return " ".join(page.locator("wc-hand button").evaluate_all("cards => cards.map(card => card.value)"))


def count_at(page, seat):
    return page.locator(f"wc-seat[data-seat='{seat}'] .count")


def on_turn(page):
    return page.locator("wc-seat.on-turn .name")


def overlap(one, other):
    return all(
        one[start] + one[length] > other[start] + 1 and other[start] + other[length] > one[start] + 1
        for start, length in (("x", "width"), ("y", "height"))
    )


def by_mouse(page, what):
    page.mouse.click(*what["spot"])


def by_keyboard(page, what):
    page.keyboard.press(what["key"].lower() if what["key"] else "Enter" if what["focused"] else "ArrowRight")


def play_to_the_result(*pages, act=by_mouse):
    """Take every turn on every page, with the first card that fits, until each shows the result."""
    playing, deadline = list(pages), time.monotonic() + 300
    while playing:
        assert time.monotonic() < deadline, "The match did not end."
        for page in list(playing):
            what = page.evaluate(_AWAIT_SOMETHING_TO_DO, 1000 if len(playing) == 1 else 60)
            if what and what["step"] == "done":
                playing.remove(page)
            elif what:
                act(page, what)


def sign_up(page, name):
    """Returns the name with a number added, since tests in any order share one server."""
    name += str(next(_ACCOUNTS))
    page.get_by_role("link", name="Sign up").first.click()
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("plum orchard 9")
    button(page, "Sign up").click()
    page.wait_for_selector("#who:not([href*=guest-])")
    return name
