"""Starting Chromium, and weighing a page in it."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import programs

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_BYTES_RECEIVED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def quickest_executable():
    """The headless shell is the same engine without a window, and takes a third less time."""
    return programs.find("chromium-headless-shell", *programs.BROWSERS)


def launch(playwright, executable, without=()):
    """``without`` names flags that Playwright would pass."""
    return playwright.chromium.launch(executable_path=executable, args=_QUIET, ignore_default_args=without)


@contextmanager
def launched(executable):
    with sync_playwright() as playwright:
        yield launch(playwright, executable)


def kilobytes_of_table(page):
    """All that came over the network, headers included, by the time that a table's page has settled."""
    page.wait_for_selector(".table[data-seq]")
    page.wait_for_load_state("networkidle")
    return page.evaluate(_BYTES_RECEIVED) / 1000
