import re

from playwright.sync_api import expect

from tests.browser.playing import PHONE, button, by_keyboard, keep_what_is_shown, play_to_the_result, sign_up


def test_a_person_signs_up_and_clicks_through_a_500_point_match_against_bots(visitor):
    page = visitor()
    sign_up(page, "Red Fox")
    # With more hands to count, 500 points take fewer rounds.
    page.get_by_label("Bots").select_option("8")
    page.get_by_label("Length").select_option("500")
    button(page, "Play").click()
    play_to_the_result(page)

    expect(page.locator("#sheet-title")).to_contain_text("won the match")
    assert int(page.locator("#sheet .total").first.inner_text()) >= 500
    finished = page.url
    button(page, "Play again").click()
    expect(page.locator("wc-hand button").nth(6)).to_be_visible()
    assert page.url != finished

    page.goto("/")
    expect(page.get_by_title("Result")).to_be_visible()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()
    button(page, "Drop").click()
    expect(page.get_by_role("link", name="Resume")).to_be_hidden()


def test_a_match_can_be_started_and_played_by_keyboard_alone(visitor):
    page = visitor()
    while page.evaluate("document.activeElement.innerText") != "Play":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector(".table[data-seq]")
    play_to_the_result(page, act=by_keyboard)

    expect(page.locator(".move-log")).to_contain_text("You played")
    expect(page.locator("#sheet")).to_be_focused()
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(button(page, "Play again")).to_be_focused()


def test_three_people_go_from_an_invitation_through_a_party_match_to_a_rematch(visitor):
    host, friend = visitor(motion="no-preference"), visitor()
    names = [sign_up(host, "Heron"), sign_up(friend, "Otter"), "Wren"]
    host.get_by_role("link", name="Make a table").click()
    host.wait_for_url("**/tables/new/")
    host.get_by_label("Seats").select_option("3")
    host.get_by_role("link", name="Party").click()
    expect(host.get_by_label("Jump-in")).to_be_checked()
    host.locator("[name=hand_size]").fill("4")
    button(host, "Make the table").click()
    host.wait_for_url("**/m/*/")
    link = host.get_by_label("Invitation link").input_value()
    keep_what_is_shown(host)
    button(host, "Copy").click()
    expect(button(host, "Copied")).to_be_visible()

    friend.goto(link)
    button(friend, "Take a seat").click()
    guest = visitor(link, PHONE)
    expect(guest.get_by_text("Seven-zero")).to_be_visible()
    expect(button(guest, "Take a seat")).to_be_in_viewport(ratio=1)
    guest.get_by_label("Your name").fill("Wren")
    button(guest, "Take a seat").click()
    everyone = (host, friend, guest)
    for page in everyone:
        expect(page.locator(".seat-list strong")).to_have_text(names)

    button(host, "Start the match").click()
    for page in everyone:
        page.wait_for_selector(".table[data-seq]")
    play_to_the_result(*everyone)
    assert len({page.locator("#sheet tbody").inner_text() for page in everyone}) == 1

    finished = host.url
    button(guest, "Rematch").click()
    for page in (host, friend):
        button(page, "Join the rematch").click()
    for page in everyone:
        expect(page.locator("wc-hand button").nth(3)).to_be_visible()
        expect(page.locator("#about")).to_contain_text("Jump-in")
    assert host.url == friend.url == guest.url != finished
    assert re.search(r"/m/\w+/$", host.url)
