import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.playing import hear_from
from tests.support.server import PATIENCE, wait_for

ADDRESS = "private@example.org"

pytestmark = pytest.mark.xdist_group("logging out")


@pytest.fixture
def browser(whole_browser):
    return whole_browser


def go_back(page):
    # Playwright's own waits for a load event, which a restored page never fires.
    page.evaluate("history.back()")


def test_the_back_forward_cache_is_on(visitor):
    page = visitor("/static/img/logo.svg")
    page.evaluate("addEventListener('pageshow', (event) => event.persisted && fetch('/rules/?restored'))")
    page.goto("/app.webmanifest")
    with page.context.expect_event("request", lambda request: "restored" in request.url):
        go_back(page)


def test_after_logging_out_neither_back_nor_another_tab_shows_anything_private(visitor, server):
    player = server.player(email=ADDRESS, is_staff=True, is_superuser=True)
    page = visitor("/account/", session=player.session)
    private = {
        "/accounts/email/": ADDRESS,
        f"/admin/accounts/user/{player.id}/change/": ADDRESS,
        f"/m/{player.create({'bot': 'easy'})}/": player.name,
    }
    tabs = {page.context.new_page(): path for path in private}
    for tab, path in tabs.items():
        tab.goto(path)
        expect(tab.locator("body")).to_contain_text(private[path])

    page.bring_to_front()
    page.get_by_role("button", name="Log out").click()
    expect(page.get_by_text("You have logged out.")).to_be_visible()
    for tab, path in tabs.items():
        expect(tab.locator("meta[name=viewer]")).to_have_attribute("content", "")
        expect(tab.locator("body")).not_to_contain_text(private[path])
    go_back(page)
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()
    assert ADDRESS not in page.content()


def test_a_tab_that_is_returned_to_notices_a_login_that_was_ended_elsewhere(visitor, server):
    player = server.player(email=ADDRESS)
    page = visitor("/account/", session=player.session)
    server.backstage("update", model="accounts.User", where={"pk": player.id}, values={"password": "changed"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("heading", name="Log in")).to_be_visible()


def test_a_slow_sign_up_survives_the_end_of_the_guests_socket(visitor, server):
    guest = server.player(is_guest=True)
    page = visitor("/accounts/signup/", session=guest.session)
    probes = []
    page.on("request", lambda request: request.url.endswith("/api/v1/me/") and probes.append(request))
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    wait_for(lambda: hear_from(page) or frames, "the guest's socket")

    def answer_slowly(route):
        sent = route.request
        # By its next try, the page has done whatever it does about the end of its socket.
        with page.expect_websocket():
            answer = httpx.post(
                sent.url, headers=sent.all_headers(), content=sent.post_data, timeout=PATIENCE
            )
            # News for the guest, so that their socket is judged again whatever came first.
            guest.create({"bot": "easy"})
        cookies = "\n".join(answer.headers.get_list("set-cookie"))
        route.fulfill(status=302, headers={"location": answer.headers["location"], "set-cookie": cookies})

    page.route("**/accounts/signup/", answer_slowly, times=1)
    page.get_by_label("Name").fill("Dawdler")
    page.get_by_label("Password").fill("plum orchard 9")
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator("#who")).to_have_text("Dawdler")
    assert probes == []
