from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE


def test_a_guest_follows_a_private_clubs_link_takes_a_seat_and_is_removed(visitor, server):
    host = visitor("/clubs/new/", session=server.backstage("account")["session"])
    host.get_by_label("Name").fill("نادي العائلة")
    host.get_by_role("button", name="Start the club").click()
    link, club = host.locator("#invitation-link").input_value(), host.url
    # As a password manager might. Copied to the refreshed field, it would break the CSP.
    host.locator("#invitation-link").evaluate("field => { field.style.color = 'white' }")

    guest = visitor(link, PHONE)
    audit(guest)
    guest.locator("[name=nickname]").fill("Gran")
    guest.get_by_role("button", name="Join the club").click()
    expect(host.locator("#members")).to_contain_text("Gran")

    host.get_by_role("button", name="Open a table").click()
    take_a_seat = guest.get_by_role("button", name="Take a seat")
    expect(take_a_seat).to_be_visible()
    audit(guest)
    take_a_seat.click()
    expect(host.locator("#seats")).to_contain_text("Gran")

    guest.goto(club)
    host.goto(f"{club}members/")
    audit(host)
    host.locator("li", has_text="Gran").get_by_role("button", name="Manage").click()
    host.get_by_role("button", name="Remove from the club").click()
    expect(guest.get_by_role("heading", name="No such club")).to_be_visible()
    expect(guest.locator("#news")).to_contain_text("An admin removed you")

    host.goto(club)
    host.get_by_role("link", name="Leave the club").click()
    host.locator("#leave").get_by_role("button").click()
    expect(host.get_by_role("alert")).to_contain_text("You have left")
