import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, count_at, play, sign_up
from tests.support.server import wait_for


def daily_match(server, first, second, hands, **scene):
    return server.backstage("daily", usernames=[first.name, second.name], hands=hands, **scene)


def test_a_table_over_days_is_one_round_and_starts_by_itself(visitor):
    host = visitor()
    sign_up(host, "Curlew")
    host.get_by_role("link", name="Start one").click()
    host.wait_for_url("**/tables/new/*")
    host.get_by_label("Seats").select_option("2")
    host.get_by_label("Turn clock").select_option("3 days")
    host.get_by_role("link", name="Modern 112").click()
    expect(host.get_by_label("Shuffle Hands card")).to_be_checked()
    host.get_by_label("Jump-in").check()
    button(host, "Make the table").click()
    expect(host.get_by_text("Jump-in works only in live play.")).to_be_visible()
    host.get_by_label("Jump-in").uncheck()
    button(host, "Make the table").click()

    friend = visitor(host.get_by_label("Invitation link").input_value(), PHONE)
    expect(friend.get_by_text("Over days: 3 days a move")).to_be_visible()
    friend.get_by_label("Your name").fill("Wren")
    button(friend, "Take a seat").click()
    for page in (host, friend):
        expect(page.locator("#deadline")).to_contain_text("Move due")
        expect(page.locator(".progress")).to_have_text("One round")
    title, logo = (friend.locator(f".bar {part}").bounding_box() for part in (".standing", ".brand img"))
    assert title["height"] < logo["height"] + 4


def test_my_matches_lead_from_one_turn_to_the_next_with_a_recap(visitor, server):
    me, other = server.player(), server.player()
    hands = ["R1 R2 R3 R4", "R6 R7 R8 G9"]
    later = daily_match(server, me, other, hands, turn_seconds=172_800)
    sooner = daily_match(server, other, me, hands)
    page = visitor("/matches/", PHONE, me.session, timezone_id="Asia/Kathmandu")
    expect(page.locator("#waiting-count")).to_have_text("1")

    other.send(sooner, {"type": "play", "card": "R1"}).raise_for_status()
    expect(page.locator("#waiting-count")).to_have_text("2")
    first = page.locator(".rows li").first
    expect(first.get_by_role("link")).to_have_attribute("href", f"/m/{sooner}/")
    due = datetime.fromisoformat(me.match(sooner)["clock"]["ends_at"]).astimezone(ZoneInfo("Asia/Kathmandu"))
    expect(first).to_contain_text(re.compile(rf"due {due:%a} {due:%-I:%M}\s{due:%p}"))
    page.evaluate("""document.body.insertAdjacentHTML("beforeend", '<wc-time at="2099-06-01T12:00Z">')""")
    expect(page.locator("body > wc-time")).to_contain_text("2099")
    wait_for(lambda: me.http.get("me/settings/").json()["time_zone"])
    audit(page)

    # The page itself keeps watch, since a recap of one move is over in under a second.
    page.add_init_script(
        """new MutationObserver(() => {
          window.sawRecap ||= document.querySelector("#recap")?.checkVisibility();
        }).observe(document, { subtree: true, attributeFilter: ["hidden"] })"""
    )
    first.get_by_role("link").click()
    page.wait_for_selector(".table[data-seq]")
    assert page.evaluate("sawRecap")
    expect(page.locator("#recap")).to_be_hidden()
    expect(page.locator("#next-match")).to_be_hidden()
    play(page, "R6")
    expect(page.locator("#next-match")).to_be_visible()
    audit(page)
    page.get_by_role("link", name="Next match").click()
    page.wait_for_url(f"**/m/{later}/")

    # What has been seen is not shown again.
    page.goto(f"/m/{sooner}/")
    assert page.evaluate("JSON.parse(document.querySelector('#table-data').textContent).recap") is None


def test_a_forced_turn_passes_by_itself_and_a_vacation_shows_at_the_table(visitor, server):
    players = server.player(), server.player()
    match_id = daily_match(server, *players, ["R1 R2 R3", "G6 G7"], draw="B9")
    mover, drawer = (visitor(f"/m/{match_id}/", session=player.session) for player in players)
    for page in (mover, drawer):
        page.wait_for_selector(".table[data-seq]")
    play(mover, "R1")
    expect(drawer.locator(".move-log")).to_contain_text("You drew Blue 9. (Automatic.)")
    expect(mover.locator(".move-log")).to_contain_text("passed.")
    expect(count_at(mover, 1)).to_have_text("3")
    expect(mover.locator(".move-log")).not_to_contain_text("Automatic")

    mover.goto("/account/daily/")
    button(mover, "Start a vacation").click()
    expect(mover.get_by_text("23 days left this year")).to_be_visible()
    expect(drawer.locator("#deadline")).to_contain_text("Vacation until")
    button(mover, "Come back now").click()
    expect(drawer.locator("#deadline")).to_contain_text("Move due")
