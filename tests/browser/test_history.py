import re

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button


def test_a_visitor_gets_their_browsers_zone_and_a_traveller_keeps_their_own(visitor, server):
    me, other = server.player(time_zone="America/Lima"), server.player()
    match = server.backstage("daily", usernames=[me.name, other.name], hands=["R1 R2", "G1"], public=True)
    server.backstage(
        "update", model="matches.Match", where={"pk": match}, values={"created_at": "2020-05-17T23:30Z"}
    )
    history = f"/players/{me.name}/matches/"

    page = visitor(history, PHONE, timezone_id="Asia/Tokyo")
    expect(page.locator(".rows li")).to_contain_text("May 18, 2020")
    page.get_by_label("From").fill("2020-05-18")
    button(page, "Filter").click()
    page.wait_for_url("**since=2020-05-18*")
    expect(page.locator(".rows li")).to_contain_text("May 18, 2020")
    audit(page)

    page = visitor(history, PHONE, me.session, timezone_id="Asia/Tokyo")
    expect(page.locator(".rows li")).to_contain_text("May 17, 2020")
    page.goto("/matches/")
    expect(page.locator(".rows li")).to_contain_text(re.compile(r"due .* GMT-5"))
    page.goto(f"/m/{match}/")
    expect(page.locator("#deadline")).to_contain_text("GMT-5")
    assert me.http.get("me/settings/").json()["time_zone"] == "America/Lima"
