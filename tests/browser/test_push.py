import json

import pytest
from playwright.sync_api import expect

from tests.browser.playing import hear_from
from tests.support.server import wait_for


@pytest.fixture
def browser(whole_browser):
    return whole_browser


def test_the_service_worker_shows_a_push_and_the_manifest_is_sound(visitor, server):
    page = visitor("/account/notifications/", session=server.player().session, permissions=["notifications"])
    expect(page.get_by_label("Push to this device")).to_be_enabled()
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    wait_for(lambda: hear_from(page) or registrations)
    content = json.dumps({"title": "Your turn against <b>", "body": "Soon.", "path": "/m/x/"})
    push = {"origin": server.url, "registrationId": registrations[0]["registrationId"], "data": content}
    devtools.send("ServiceWorker.deliverPushMessage", push)
    shown = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
      .map((one) => [one.title, one.data])"""
    assert wait_for(lambda: page.evaluate(shown)) == [["Your turn against <b>", "/m/x/"]]

    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all(page.request.get(icon["src"]).ok for icon in json.loads(manifest["data"])["icons"])
