from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button
from tests.browser.test_ranked import find_a_match
from tests.support.server import wait_for


def test_i_play_bots_in_the_queue_can_leave_it_and_am_taken_to_my_match(visitor, server, pool):
    me, other = server.player(), server.player()
    onlooker = visitor("/ranked/", session=other.session)
    card = onlooker.get_by_role("region", name=pool)
    expect(card).to_contain_text("Nobody waiting")

    page = visitor(size=PHONE, session=me.session)
    find_a_match(page, pool)
    button(page, "Play bots while you wait").click()
    expect(page.locator("#queued")).to_contain_text(f"You are in the queue for {pool}.")
    expect(card).to_contain_text("1 waiting now")
    page.wait_for_selector(".table[data-seq]")
    practice = page.url
    button(page, "Leave the queue").click()
    expect(page.locator("#queued")).to_contain_text("You are no longer in the queue.")
    expect(card).to_contain_text("Nobody waiting")

    me.http.post(f"pools/{pool}/ticket/").raise_for_status()
    page.goto(practice)
    page.wait_for_selector(".table[data-seq]")
    [since] = server.backstage("values", model="ranking.Ticket", where={"player": me.id}, field="seen_at")
    renewed = {"model": "ranking.Ticket", "where": {"player": me.id, "seen_at__gt": since}, "field": "pk"}
    wait_for(lambda: server.backstage("values", **renewed), "the table to renew the ticket")
    audit(page)
    button(card, "Find a match").click()
    page.wait_for_url(lambda url: url != practice)
    ranked = me.match(page.url.split("/")[-2])
    assert (ranked["table"]["ranked"], ranked["status"]) == (True, "playing")
    expect(page.locator("#queued")).to_be_hidden()
