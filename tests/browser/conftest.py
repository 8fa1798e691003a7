from uuid import uuid4

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import DESKTOP
from tests.support import chromium, programs

# What a browser withholds from a plain-HTTP address on a home network, but grants to loopback.
_AS_ON_A_HOME_NETWORK = """
delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle; delete Navigator.prototype.clipboard;
"""

# A page takes two quick taps on one spot for a double tap. Whether they are quick is the test's to say.
_A_SECOND_BETWEEN_TAPS = """{
  let now = 0;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => (now += window.isDoubleTap ? 0 : 1000) });
}"""


# Not for the whole session: Playwright leaves an event loop running, under which Django refuses to query.
@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=20_000)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return chromium.launch(playwright, chromium.quickest_executable())


@pytest.fixture(scope="module")
def whole_browser(playwright):
    """With notifications, which the headless shell lacks, and the back/forward cache."""
    executable = programs.find(*programs.BROWSERS)
    with chromium.launch(playwright, executable, without=["--disable-back-forward-cache"]) as launched:
        yield launched


@pytest.fixture
def visitor(browser, server):
    """Opens a page in a browser profile of its own. No page may raise a script error or break the CSP."""
    contexts, errors = [], []

    def open_page(path="/", size=DESKTOP, session=None, motion="reduce", **options):
        context = browser.new_context(base_url=server.url, viewport=size, reduced_motion=motion, **options)
        contexts.append(context)
        context.add_init_script(_AS_ON_A_HOME_NETWORK + _A_SECOND_BETWEEN_TAPS)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        if session:
            context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(visitor, server):
    """Starts a match from a chosen deal, and opens the page of its first ``pages`` people."""

    def open_table(names, hands, *, pages=None, size=DESKTOP, motion="reduce", **scene):
        staged = server.stage(names=names, hands=hands, **{"turn_seconds": 0} | scene)
        people = [keys for keys in staged["seats"] if keys][:pages]
        opened = [visitor(f"/m/{staged['id']}/", size, keys["session"], motion) for keys in people]
        for page in opened:
            page.wait_for_selector(".table[data-seq]")
        return opened

    return open_table


@pytest.fixture
def pool(server):
    """One for each test, so that no ticket left over from another is seated with its players."""
    slug = uuid4().hex[:8]
    values = {"slug": slug, "name": slug, "turn_seconds": 600, "options": {"target": 0, "hand_size": 4}}
    server.backstage("create", model="ranking.Pool", values=values)
    yield slug
    server.backstage("update", model="ranking.Pool", where={"slug": slug}, values={"is_open": False})


@pytest.fixture
def moderate(server):
    """``moderate(action, "app/model", key)`` does an action in the admin, and confirms it."""
    token = "x" * 32
    cookies = {"sessionid": server.player(is_staff=True, is_superuser=True).session, "csrftoken": token}

    def act(action, model, key, **answers):
        form = {"action": action, "_selected_action": key, "csrfmiddlewaretoken": token}
        form |= {"confirmed": "", "post": "yes", "reason": "Because."} | answers
        assert httpx.post(f"{server.url}/admin/{model}/", data=form, cookies=cookies).is_redirect

    return act
