import re

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, match_id_of, play_to_the_result, sign_up


def find_a_match(page, pool):
    page.get_by_role("link", name="Ranked", exact=True).click()
    button(page.get_by_role("region", name=pool), "Find a match").click()
    page.wait_for_selector("#searching, .table", state="attached")


def test_two_new_accounts_queue_play_and_both_see_their_ratings_move(visitor, pool):
    pages = visitor(), visitor(size=PHONE)
    for page, name in zip(pages, ("Lynx", "Marten"), strict=True):
        sign_up(page, name)
    find_a_match(pages[0], pool)
    expect(pages[0].locator("#waiting")).to_have_text("1")
    audit(pages[0])
    find_a_match(pages[1], pool)
    for page in pages:
        page.wait_for_selector(".table[data-seq]")
    play_to_the_result(*pages)

    for page in pages:
        sign = r"\+" if "You won" in page.locator("#sheet-title").inner_text() else "-"
        expect(page.locator("#ratings .mine")).to_have_text(
            re.compile(rf"Your rating1[45]\d\d\?{sign}[1-9]\d")
        )
        rating = page.locator("#ratings .mine strong").inner_text()
        audit(page)
        page.get_by_role("link", name="Your rating").click()
        expect(page.locator(".rating")).to_have_text(rating)
        audit(page)
        page.get_by_role("link", name=re.compile(r"Place \d")).click()
        expect(page.locator("#me .rating")).to_have_text(rating)
        audit(page)


def test_someone_alone_can_leave_or_play_labelled_bots(visitor, server, pool):
    player = server.player()
    page = visitor(session=player.session)
    find_a_match(page, pool)
    button(page, "Leave the queue").click()
    page.wait_for_url("**/ranked/")
    find_a_match(page, pool)
    expect(page.locator("#waited")).to_have_text(re.compile(r"^0:\d\d$"))
    expect(button(page, "Play house bots")).to_be_hidden()
    long_ago = {"since": "2020-01-01T00:00Z"}
    server.backstage("update", model="ranking.Ticket", where={"player": player.id}, values=long_ago)
    button(page, "Play house bots").click()
    expect(page.locator("wc-seat .status", has_text="Bot")).to_be_visible()
    play_to_the_result(page)
    expect(page.locator("#ratings")).to_contain_text("separate rating against bots")


def test_after_a_no_show_the_page_goes_back_to_the_queue(visitor, server, pool):
    page = visitor(session=server.player().session)
    find_a_match(page, pool)
    server.player().http.post(f"pools/{pool}/ticket/").raise_for_status()
    # Only now is the clock cut short, or a slow page would itself be the no-show.
    page.wait_for_selector(".table[data-seq][data-phase=playing]")
    server.hurry(match_id_of(page), turn_seconds=1)
    page.wait_for_url(f"**/ranked/{pool}/")
    expect(page.get_by_text("you were put at the front of the queue")).to_be_visible()
    button(page, "Leave the queue").click()
    page.wait_for_url("**/ranked/")


def test_someone_who_wanders_off_the_queue_page_is_brought_to_their_match(visitor, server, pool):
    page = visitor(session=server.player().session)
    find_a_match(page, pool)
    page.get_by_role("link", name="Statistics").click()
    server.player().http.post(f"pools/{pool}/ticket/").raise_for_status()
    page.wait_for_selector(".table[data-seq]")
