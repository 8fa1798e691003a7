"""How long the table's frames take on a slow phone: Chromium at 360 px, with a quarter of the CPU."""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, WebSocketRoute

from benchmarks.measuring import report
from tests.support import chromium
from tests.support.server import Player, Server, wait_for

SLOWDOWN = 4
GOAL_MS = 50
RUNS = 3
NAMES = ["Heron", "Otter", "Wren", "Newt", "Lynx", "Finch", "Stoat", "Crane", "Vole", "Ibis"]
SEVEN_CARDS = "R1 R2 R3 R4 R6 R7 R8"
THIRTY_CARDS = " ".join([color + symbol for color in "RYGB" for symbol in "123SRD9"] + ["W", "W4"])

_NOTE_FRAMES = """() => {
  window.drawnAt = [];
  const note = () => drawnAt.push(performance.now()) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""
_SPOT_ON = """([selector, share]) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width * share, y + height * share];
}"""

Stopwatch = Callable[[Browser, Page, Callable[[], None]], list[float]]


def by_the_clock(browser: Browser, page: Page, scene: Callable[[], None]) -> list[float]:
    """From each frame to the next."""
    page.evaluate(_NOTE_FRAMES)
    scene()
    return [later - earlier for earlier, later in pairwise(page.evaluate("drawnAt"))]


def by_cpu(browser: Browser, page: Page, scene: Callable[[], None]) -> list[float]:
    """The page's own thread's work for each frame, which other programs on the machine hardly change."""
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    by_the_clock(browser, page, scene)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    painted = [event for event in events if event["name"] == "PrePaint"]
    tasks = [event for event in events if event["name"] == "RunTask" and event["tid"] == painted[0]["tid"]]
    return [
        sum(task.get("tdur", 0) for task in tasks if start < task["ts"] <= end) / 1000
        for start, end in pairwise(sorted(event["ts"] for event in painted))
    ]


@contextmanager
def _slow_phone(browser: Browser, server: Server, session: str) -> Iterator[Page]:
    screen = ViewportSize(width=360, height=640)
    with browser.new_context(base_url=server.url, viewport=screen, has_touch=True) as context:
        context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page = context.new_page()
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield page


def _settle(page: Page) -> None:
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(1000)


def dealing(browser: Browser, server: Server, stopwatch: Stopwatch) -> list[float]:
    """The socket's messages are held back until the page has loaded, so that only the deal is timed."""
    match = server.stage(names=NAMES, hands=[SEVEN_CARDS] * 10, turn_seconds=120)
    held: list[tuple[WebSocketRoute, Any]] = []

    def hold_back(socket: WebSocketRoute) -> None:
        socket.connect_to_server().on_message(lambda message: held.append((socket, message)))

    def deal() -> None:
        for socket, message in list(held):
            socket.send(message)
        page.wait_for_timeout(3000)

    with _slow_phone(browser, server, match["seats"][0]["session"]) as page:
        page.route_web_socket("**/ws/matches/**", hold_back)
        page.goto(f"/m/{match['id']}/")
        while not held:
            _settle(page)
        _settle(page)
        times = stopwatch(browser, page, deal)
        page.wait_for_selector(".table[data-seq]")
        return times


def playing(browser: Browser, server: Server, stopwatch: Stopwatch) -> list[float]:
    """A tap, a sort, a drag and a wild, with nine other people's cards in between."""
    match = server.stage(names=NAMES, hands=[THIRTY_CARDS] + [SEVEN_CARDS] * 9, turn_seconds=120)
    me, *others = [Player(server, **keys) for keys in match["seats"]]

    def tap(selector: str, share: float = 0.5) -> None:
        page.mouse.click(*page.evaluate(_SPOT_ON, [selector, share]))
        page.wait_for_timeout(1000)

    def go_round(card: str) -> None:
        wait_for(lambda: me.match(match["id"])["view"]["turn"] == 1, "the card to be played")
        for other in others:
            other.send(match["id"], {"type": "play", "card": card}).raise_for_status()
            page.wait_for_timeout(500)
        page.wait_for_selector(".my-turn")
        page.wait_for_timeout(1000)

    def play() -> None:
        tap("wc-hand [value=R1]", 0.2)
        go_round("R1")
        tap("#sort")
        page.mouse.move(*page.evaluate(_SPOT_ON, ["wc-hand [value=R2]", 0.2]))
        page.mouse.down()
        page.mouse.move(*page.evaluate(_SPOT_ON, [".discard", 0.5]), steps=20)
        page.mouse.up()
        page.wait_for_timeout(1000)
        go_round("R2")
        tap("wc-hand [value=W4]", 0.2)
        tap("#picker [data-color=red]")

    with _slow_phone(browser, server, me.session) as page:
        page.goto(f"/m/{match['id']}/")
        page.wait_for_selector(".table[data-seq]")
        _settle(page)
        times = stopwatch(browser, page, play)
        page.wait_for_selector("wc-hand > :nth-child(27):last-child")
        return times


def winning(browser: Browser, server: Server, stopwatch: Stopwatch) -> list[float]:
    """A Draw Four as the last card, then the confetti, the podium and the scores."""
    match = server.stage(names=NAMES[:4], hands=["W4"] + [SEVEN_CARDS] * 3, rules={"target": 0})

    def win() -> None:
        for selector in ("wc-hand [value=W4]", "#picker [data-color=red]"):
            page.mouse.click(*page.evaluate(_SPOT_ON, [selector, 0.5]))
            page.wait_for_timeout(1000)
        page.wait_for_timeout(7000)

    with _slow_phone(browser, server, match["seats"][0]["session"]) as page:
        page.goto(f"/m/{match['id']}/")
        page.wait_for_selector(".table[data-seq]")
        _settle(page)
        times = stopwatch(browser, page, win)
        page.wait_for_selector(".podium")
        return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count the page's CPU time, for a busy machine")
    stopwatch = by_cpu if parser.parse_args().cpu else by_the_clock
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium.launched(chromium.quickest_executable()) as browser,
    ):
        scenes = {"Dealing to ten seats": dealing, "Playing from a hand of 30": playing, "Winning": winning}
        for what, scene in scenes.items():
            times = [time for _ in range(RUNS) for time in scene(browser, server, stopwatch)]
            report(what, times)
            print(f"  {sum(time > GOAL_MS for time in times)} of {len(times)} frames took over {GOAL_MS} ms.")


if __name__ == "__main__":
    main()
