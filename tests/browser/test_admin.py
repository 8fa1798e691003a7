from playwright.sync_api import expect

from tests.browser.playing import PHONE, button


def test_a_moderator_on_a_phone_stops_a_match_and_its_table_says_so(table, visitor, server):
    [player] = table(["Heron", "Otter"], ["R1 R2", "G3 G4"], pages=1)
    admin = visitor("/admin/matches/match/", PHONE, server.player(is_staff=True, is_superuser=True).session)
    admin.get_by_role("link", name=player.url.split("/")[-2]).click()
    button(admin, "Abort").click()
    admin.get_by_label("Reason").fill("A test")
    button(admin, "Abort").click()
    expect(admin.get_by_text("Aborted. A test")).to_be_visible()
    admin.get_by_role("link", name="Event log").click()
    expect(admin.get_by_text("match aborted")).to_be_visible()
    assert admin.evaluate("document.documentElement.scrollWidth <= innerWidth")
    expect(player.locator(".move-log")).to_contain_text("A moderator stopped the match.")
