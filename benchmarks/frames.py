"""How long the table's frames take on a slow phone: Chromium at 360 px, with a quarter of the CPU."""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from benchmarks.measuring import report
from benchmarks.slow_phone import SlowPhone, slow_phone, true_slowdown
from tests.support import chromium
from tests.support.server import Player, Server, wait_for

GOAL_MS = 50
THROTTLE = 4
RUNS = 3
# How far into a card the part is that a full hand leaves in view.
CORNER = 0.2
NAMES = ["Heron", "Otter", "Wren", "Newt", "Lynx", "Finch", "Stoat", "Crane", "Vole", "Ibis"]
SEVEN_CARDS = "R1 R2 R3 R4 R6 R7 R8"
THIRTY_CARDS = " ".join([color + symbol for color in "RYGB" for symbol in "123SRD9"] + ["W", "W4"])

_NOTE_FRAMES = """() => {
  window.drawnAt = [];
  const note = () => drawnAt.push(performance.now()) && requestAnimationFrame(note);
  requestAnimationFrame(note);
}"""

Stopwatch = Callable[[Page, Callable[[], None]], list[float]]


def by_the_clock(page: Page, scene: Callable[[], None]) -> list[float]:
    """From each frame to the next."""
    page.evaluate(_NOTE_FRAMES)
    scene()
    return [later - earlier for earlier, later in pairwise(page.evaluate("drawnAt"))]


def by_cpu(page: Page, scene: Callable[[], None]) -> list[float]:
    """The page's own thread's work for each frame, which other programs on the machine hardly change."""
    browser = page.context.browser
    assert browser is not None
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    by_the_clock(page, scene)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    painted = [event for event in events if event["name"] == "PrePaint"]
    tasks = [event for event in events if event["name"] == "RunTask" and event["tid"] == painted[0]["tid"]]
    return [
        sum(task.get("tdur", 0) for task in tasks if start < task["ts"] <= end) / 1000
        for start, end in pairwise(sorted(event["ts"] for event in painted))
    ]


@contextmanager
def _seated(
    phone: SlowPhone, server: Server, match: dict[str, Any], is_held_back: bool = False
) -> Iterator[None]:
    """The phone is the first seat's. Its page has settled, and everyone else is connected."""
    with ExitStack() as stack:
        for keys in match["seats"][1:]:
            stack.enter_context(Player(server, **keys).socket(match["id"], max_queue=None))
        phone.open(f"{server.url}/m/{match['id']}/", match["seats"][0]["session"], is_held_back)
        yield


def dealing(phone: SlowPhone, server: Server, stopwatch: Stopwatch) -> list[float]:
    """The socket's messages are held back until the page has loaded, so that only the deal is timed."""
    match = server.stage(names=NAMES, hands=[SEVEN_CARDS] * 10, turn_seconds=120)

    def deal() -> None:
        phone.let_messages_in()
        phone.wait(3)

    with _seated(phone, server, match, is_held_back=True):
        times = stopwatch(phone.page, deal)
        phone.page.wait_for_selector(".table[data-seq]")
        return times


def playing(phone: SlowPhone, server: Server, stopwatch: Stopwatch) -> list[float]:
    """A tap, a sort, a drag and a wild, with nine other people's cards in between."""
    match = server.stage(names=NAMES, hands=[THIRTY_CARDS] + [SEVEN_CARDS] * 9, turn_seconds=120)
    me, *others = [Player(server, **keys) for keys in match["seats"]]

    def go_round(card: str) -> None:
        wait_for(lambda: me.match(match["id"])["view"]["turn"] == 1, "the card to be played")
        for other in others:
            other.send(match["id"], {"type": "play", "card": card}).raise_for_status()
            phone.wait(0.5)
        phone.wait(1)

    def play() -> None:
        phone.tap("wc-hand [value=R1]", CORNER)
        go_round("R1")
        phone.tap("#sort")
        phone.drag("wc-hand [value=R2]", CORNER, ".discard")
        go_round("R2")
        phone.tap("wc-hand [value=W4]", CORNER)
        phone.tap("#picker [data-color=red]")

    with _seated(phone, server, match):
        times = stopwatch(phone.page, play)
        phone.page.wait_for_selector("wc-hand > :nth-child(27):last-child")
        return times


def winning(phone: SlowPhone, server: Server, stopwatch: Stopwatch) -> list[float]:
    """A Draw Four as the last card, then the confetti, the podium and the scores."""
    match = server.stage(names=NAMES[:4], hands=["W4"] + [SEVEN_CARDS] * 3, rules={"target": 0})

    def win() -> None:
        phone.tap("wc-hand [value=W4]")
        phone.tap("#picker [data-color=red]")
        phone.wait(7)

    with _seated(phone, server, match):
        times = stopwatch(phone.page, win)
        phone.page.wait_for_selector(".podium")
        return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", action="store_true", help="count the page's CPU time, for a busy machine")
    parser.add_argument("--throttle", type=float, default=THROTTLE, help="Chromium's setting")
    asked = parser.parse_args()
    stopwatch = by_cpu if asked.cpu else by_the_clock
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        chromium.launched(chromium.quickest_executable()) as browser,
    ):
        print(f"That throttle slows layout {true_slowdown(browser, asked.throttle):.1f} times.")
        scenes = {"Dealing to ten seats": dealing, "Playing from a hand of 30": playing, "Winning": winning}
        for what, scene in scenes.items():
            times = []
            for _ in range(RUNS):
                with slow_phone(browser, asked.throttle) as phone:
                    times += scene(phone, server, stopwatch)
            report(what, times)
            print(f"  {sum(time > GOAL_MS for time in times)} of {len(times)} frames took over {GOAL_MS} ms.")


if __name__ == "__main__":
    main()
