import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, play_to_the_result, resign

AT_A_TABLE = re.compile("/m/")
# Any key holds the result, which would otherwise give way to the standings after some seconds.
READ_THE_RESULT = """addEventListener("sheet-shown", () => {
  setTimeout(() => dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })));
})"""
LOWEST_EDGE = """(stage) => Math.max(
  ...[...stage.querySelectorAll("li, tr, p")].map((one) => one.getBoundingClientRect().bottom),
)"""


def test_a_host_and_guests_on_phones_play_two_rounds_with_one_no_show(visitor, server):
    def join(name):
        page = visitor("/tournaments/", PHONE)
        page.locator("[name=code]").fill(code.lower())
        button(page, "Join").click()
        page.locator("[name=nickname]").fill(name)
        button(page, "Join the tournament").click()
        expect(page.locator("#own")).to_contain_text("You are in!")
        return page

    def points_on(page):
        rows = page.locator(".ranking tbody tr")
        return dict(
            zip(rows.locator("bdi").all_inner_texts(), rows.locator(".total").all_inner_texts(), strict=True)
        )

    host = visitor("/tournaments/new/", PHONE)
    host.on("dialog", lambda dialog: dialog.accept())
    host.get_by_label("Name of the tournament").fill("Friday night")
    host.locator("[name=round_count]").select_option("2")
    host.locator("[name=break_seconds]").select_option("900")
    audit(host)
    button(host, "Make the tournament").click()
    code, address = host.locator(".code").inner_text(), host.url
    where = {"pk": address.split("/")[-2]}
    # So that only the no-show's time runs out, however slow the machine is.
    server.backstage("update", model="tournaments.Tournament", where=where, values={"turn_seconds": 600})
    screen = visitor(host.locator("#big-screen").get_attribute("href"), {"width": 1920, "height": 1080})

    ada, bo, cy = map(join, ["Ada", "Bo", "Cy"])
    cy.goto("about:blank")
    expect(screen.locator(".crowd bdi")).to_have_text(["Ada", "Bo", "Cy"])
    expect(host.locator(".crowd li")).to_have_count(3)
    audit(host)
    host.locator("#start").click()
    for page in (ada, bo):
        page.wait_for_url(AT_A_TABLE)
        page.wait_for_selector(".table[data-seq][data-phase=playing]")
        page.evaluate(READ_THE_RESULT)
    server.backstage("miss_table", tournament_id=where["pk"], nickname="Cy")
    host.locator("#call-time").click()
    play_to_the_result(ada, bo)
    expect(ada.get_by_text("whoever ran out of time")).to_be_visible()

    # Bo stays with the result, and is taken straight to the next table.
    ada.locator("#to-tournament").click()
    expect(screen.locator("#phase")).to_have_text("Next: round 2 of 2")
    first = points_on(screen)
    assert (first["Cy"], int(first["Ada"]) + int(first["Bo"])) == ("0", 18)
    expect(ada.locator(".ranking [aria-current] bdi")).to_have_text("Ada")
    cy.goto(address)
    expect(cy.locator("#own")).to_contain_text("You missed your table")
    first_table = bo.url
    button(host, "Start the next round now").click()
    ada.wait_for_url(AT_A_TABLE)
    bo.wait_for_url(lambda url: url == ada.url != first_table)
    expect(screen.locator(".small-tables bdi")).to_have_count(2)

    for page in (ada, bo):
        page.wait_for_selector(".table[data-seq]")
    bo.evaluate(READ_THE_RESULT)
    resign(bo)
    expect(bo.locator("#to-tournament")).to_be_visible()
    expect(bo.get_by_text("whoever ran out of time")).to_be_hidden()
    # Ada comes last, since her result gives way to the standings only after some seconds.
    for page in (screen, host, ada):
        expect(page.locator(".winners [data-place='1']")).to_contain_text("Ada", timeout=60_000)
        assert points_on(page) == first | {"Ada": str(int(first["Ada"]) + 12)}
    audit(screen)
    audit(ada)


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_big_screen_turns_its_pages_and_each_fits(visitor, server, size):
    host, name = server.player(), "The Winter Open of the Third Floor Accounts Department"
    made = host.http.post("tournaments/", json={"name": name, "table_size": size, "turn_seconds": 600})
    where = {"pk": made.json()["id"]}
    server.backstage("enter_guests", tournament_id=where["pk"], count=39)
    host.http.post(f"tournaments/{where['pk']}/start/").raise_for_status()
    [key] = server.backstage("values", model="tournaments.Tournament", where=where, field="screen_key")
    screen = visitor("about:blank", {"width": 1280, "height": 720})
    screen.clock.install(time=0)
    screen.clock.pause_at(3600)
    screen.goto(f"/t/screen/{key}/")

    for number, last in ((1, "Guest 20"), (2, "Guest 37"), (3, "Guest 39"), (1, "Guest 20")):
        expect(screen.locator("#field .page-number")).to_have_text(f"Page {number} of 3")
        expect(screen.locator(".ranking bdi").first).to_have_text("Guest 1")
        expect(screen.locator(".ranking bdi").last).to_have_text(last)
        assert screen.locator(".stage").evaluate(LOWEST_EDGE) <= 720
        screen.clock.run_for(8000)
