from playwright.sync_api import expect

from games.engine.editions import EDITIONS
from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button
from tests.support.programs import ROOT


def test_a_box_is_read_about_and_played_by_keyboard_on_a_phone(visitor):
    page = visitor("/", PHONE)
    page.get_by_role("link", name="Rules of Flip").press("Enter")
    page.wait_for_url("**/rules/flip/")
    button(page, "Explain Pink Draw Five").press("Enter")
    bubble = page.get_by_role("alert")
    expect(bubble).to_contain_text("The next player draws 5 cards")
    expect(bubble).to_be_in_viewport(ratio=1)
    audit(page)
    page.keyboard.press("Escape")
    expect(bubble).to_have_count(0)
    expect(button(page, "Explain Pink Draw Five")).to_be_focused()

    for slug in list(EDITIONS)[2:]:
        page.goto(f"/rules/{slug}/")
        expect(page.locator("wc-card[face]:not(:has(svg))")).to_have_count(0)
    audit(page)
    page.goto("/")
    button(page, "Play Last Card").press("Enter")
    expect(page.locator("html")).to_have_attribute("data-edition", "last_card")
    expect(page.locator("wc-hand wc-card.suited").first).to_be_visible()


def test_another_box_changes_the_options_and_keeps_what_was_filled_in(visitor):
    page = visitor("/tables/new/", PHONE)
    page.get_by_label("Your name").fill("Wren")
    page.get_by_label("Seats").select_option("8")
    page.get_by_role("link", name="Last Card").press("Enter")
    expect(page.get_by_label("Seven-zero")).to_have_count(0)
    expect(page.get_by_role("link", name="Last Card")).to_be_focused()
    expect(page.get_by_label("Several at once")).to_be_checked()
    expect(page.get_by_label("Seats")).to_have_value("6")
    audit(page)
    button(page, "Make the table").click()
    expect(page.locator(".seat-list")).to_contain_text("Wren")
    expect(page.locator(".rule-lines")).to_contain_text("Last Card")


def test_the_rules_open_at_the_table_and_what_failed_to_load_is_fetched_again(table):
    [page] = table(["Heron", None], ["R1 RH", "G3 G4"], rules={"edition": "extreme"}, size=PHONE)
    page.route("**/rules/catalogue.json*", lambda route: route.abort())
    page.reload()
    expect(page.locator("#connection")).to_contain_text("The cards could not be loaded")
    page.unroute_all()
    page.wait_for_selector(".table[data-seq]")
    expect(page.locator("#connection")).to_be_hidden()

    page.route("**/rules/pane/*", lambda route: route.abort(), times=1)
    button(page, "Rules and options").click()
    button(page, "Rules").click()
    button(page, "Try again").click()
    button(page, "Explain Yellow Hit 2").click()
    expect(page.locator(".explanation")).to_contain_text("presses the launcher 2 times")
    audit(page)
    page.keyboard.press("Escape")
    expect(page.locator(".explanation")).to_have_count(0)
    expect(page.get_by_role("heading", name="How to play Extreme")).to_be_attached()
    expect(page.locator("#rules")).to_be_visible()


def test_an_uploaded_file_is_drawn_and_taught_as_its_own_edition(visitor):
    page = visitor("/replay/")
    page.set_input_files("#file", ROOT / "tests/records/edition_exports/no_mercy.json")
    button(page, "Rules").click()
    expect(page.get_by_role("heading", name="How to play No Mercy")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-edition", "no_mercy")
