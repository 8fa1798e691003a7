"""Chromium as a slow phone, and a finger on it.

It is driven over the DevTools protocol, since Playwright's scripts would run in the page and be timed too.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Browser, Page, ViewportSize

DRAG_STEPS = 20

_HOLD_MESSAGES = """
window.heldMessages = [];
window.WebSocket = class extends WebSocket {
  set onmessage(hear) {
    super.onmessage = (event) => (heldMessages ? heldMessages.push(() => hear(event)) : hear?.(event));
  }
};"""

_TIME_LAYOUTS = """async () => {
  const [box, times] = [document.body, []];
  box.innerHTML = "<p>A line of text</p>".repeat(100);
  while (times.length < 150) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    box.style.fontSize = `${12 + (times.length % 2)}px`;
    box.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}"""


class SlowPhone:
    def __init__(self, page: Page, throttle: float) -> None:
        self.page = page
        self._devtools = page.context.new_cdp_session(page)
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})

    def open(self, url: str, session: str, is_held_back: bool) -> None:
        """Load a table's page and let it settle. If it is held back, its socket's messages wait."""
        self.page.context.add_cookies([{"name": "sessionid", "value": session, "url": urljoin(url, "/")}])
        if is_held_back:
            self.page.add_init_script(_HOLD_MESSAGES)
        self.page.goto(url, wait_until="networkidle")
        is_ready = "heldMessages.length" if is_held_back else "document.querySelector('.table').dataset.seq"
        while not self._value_of(is_ready):
            self.wait(0.1)
        self.wait(2)

    def let_messages_in(self) -> None:
        self._value_of("heldMessages.forEach((hear) => setTimeout(hear)); heldMessages = null")

    def wait(self, seconds: float) -> None:
        self.page.wait_for_timeout(1000 * seconds)

    def tap(self, selector: str, share: float = 0.5) -> None:
        self._touch([self._spot_on(selector, share)])

    def drag(self, selector: str, share: float, target: str) -> None:
        start, end = self._spot_on(selector, share), self._spot_on(target, 0.5)
        self._touch([start + (end - start) * step / DRAG_STEPS for step in range(DRAG_STEPS + 1)])

    def _touch(self, trail: list[complex]) -> None:
        for step, spot in enumerate(trail):
            kind, finger = "touchMove" if step else "touchStart", {"x": spot.real, "y": spot.imag}
            self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.wait(1)

    def _spot_on(self, selector: str, share: float) -> complex:
        box = self._value_of(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )
        return complex(box["x"] + box["width"] * share, box["y"] + box["height"] * share)

    def _value_of(self, expression: str) -> Any:
        answer = self._devtools.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")


@contextmanager
def slow_phone(browser: Browser, throttle: float) -> Iterator[SlowPhone]:
    with browser.new_context(viewport=ViewportSize(width=360, height=640), has_touch=True) as context:
        yield SlowPhone(context.new_page(), throttle)


def true_slowdown(browser: Browser, throttle: float) -> float:
    """How many times as long a fixed piece of layout takes, which can be more than the throttle says."""

    def layout_ms(rate: float) -> float:
        with slow_phone(browser, rate) as phone:
            return float(median(phone.page.evaluate(_TIME_LAYOUTS)))

    return layout_ms(throttle) / layout_ms(1)
