import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import DESKTOP, PHONE, button, count_at, hand_of, play, play_to_the_result
from tests.support.records import EXPORTS


def open_file(visitor, name="official.json", **options):
    page = visitor("/replay/", **options)
    page.locator("#file").set_input_files(EXPORTS / name)
    expect(page.locator(".prompt")).to_contain_text("Round 1.")
    return page


def position(page):
    return int(page.locator("#scrubber").input_value())


def table_as_shown(page):
    return hand_of(page), page.locator(".felt").aria_snapshot()


def test_a_file_is_stepped_scrubbed_and_jumped_through_by_mouse_and_keyboard(visitor):
    page = open_file(visitor)
    start, dealt = position(page), table_as_shown(page)
    for _ in range(9):
        page.keyboard.press("ArrowRight")
    assert (position(page), table_as_shown(page) != dealt) == (start + 9, True)
    for _ in range(9):
        button(page, "Step back").click()
    assert table_as_shown(page) == dealt

    page.locator(".move-list button").nth(5).click()
    assert position(page) == start + 5
    button(page, "Next round").click()
    expect(page.locator(".prompt")).to_contain_text("Round 2.")
    page.get_by_label("Round", exact=True).select_option(label="Round 1")
    assert position(page) == start
    page.locator("#scrubber").fill(page.locator("#scrubber").get_attribute("max"))
    expect(page.locator("#sheet-title")).to_have_text("Sprocket won the match")
    page.keyboard.press("Home")
    assert position(page) == 0


@pytest.mark.parametrize("speed", ["2", "10"])
def test_it_plays_by_itself_to_the_end(visitor, speed):
    page = open_file(visitor, "dropped.json", motion="no-preference")
    page.get_by_label("Speed").select_option(speed)
    button(page, "Play").click()
    expect(page.locator("#sheet-title")).to_have_text("This match has no result")
    expect(page.locator("#sheet-reasons")).to_have_text("The match was dropped by its only player.")
    expect(button(page, "Play")).to_have_attribute("aria-pressed", "false")


def test_any_seats_view_or_all_hands_can_be_shown(visitor):
    page = open_file(visitor)
    open_cards = page.locator("wc-seat[data-seat='1'] .open-hand wc-card")
    otters = " ".join(open_cards.evaluate_all("cards => cards.map(card => card.getAttribute('card'))"))
    button(page, "All hands open").click()
    expect(page.locator(".open-hand")).to_have_count(0)
    page.get_by_label("Point of view").select_option(label="As Otter")
    expect(page.locator(".near .name")).to_have_text("Otter")
    assert hand_of(page) == otters


def test_the_chart_marks_key_moments_and_leads_to_them(visitor):
    page = open_file(visitor)
    button(page, "Chart").click()
    expect(page.locator("#score-chart .series")).to_have_count(3)
    for moment, words in [("challenge", "challenged"), ("catch", "caught")]:
        page.locator(f".moments button:has(.{moment})").first.click()
        expect(page.locator(".prompt")).to_contain_text(words)
        expect(page.locator(f"#hand-chart .{moment}").first).to_be_attached()
    before = position(page)
    page.locator("#score-chart").click(position={"x": 30, "y": 60})
    assert position(page) < before


def test_a_bad_file_is_explained_and_another_can_be_tried(visitor):
    page = visitor("/replay/")
    page.locator("#file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"[]"})
    expect(page.get_by_role("alert")).to_contain_text("not a match exported from Wildcall")
    page.locator("#file").set_input_files(EXPORTS / "house-rules.json")
    expect(page.locator("wc-seat")).to_have_count(4)


def test_a_match_in_progress_replays_with_other_hands_hidden(table):
    first, second = table(["Heron", "Otter"], ["R1 R2 G3", "B7 B8"])
    play(first, "R1")
    expect(count_at(second, 0)).to_have_text("2")
    second.goto(second.url + "replay/?seat=0")
    expect(second.locator(".move-list button")).to_have_count(2)
    expect(second.get_by_role("alert")).to_contain_text("open when the match has ended")
    assert hand_of(second) == "B7 B8"
    expect(second.locator(".open-hand")).to_have_count(0)
    expect(second.get_by_label("Point of view")).to_be_hidden()


def test_a_bad_address_opens_the_replay_and_says_what_was_wrong(table):
    [page] = table(["Heron", None], ["R1", "G3"], rules={"target": 0})
    play(page, "R1")
    expect(page.locator("#sheet")).to_be_visible()
    replay = page.url + "replay/"
    for name, value, missing in [
        ("seat", "5", "a seat"),
        ("seat", "-1", "a seat"),
        ("seq", "9999", "a move"),
        ("seq", "1.5x", "a move"),
    ]:
        page.goto(f"{replay}?{name}={value}")
        expect(page.get_by_role("alert")).to_contain_text(f"names {missing} that this match does not have")
        expect(page.locator(".prompt")).to_contain_text("Round 1.")
        assert hand_of(page) == "R1"

    page.route("**/timeline/*", lambda route: route.abort(), times=1)
    page.goto(replay)
    expect(page.get_by_role("heading", level=1)).to_have_text("The replay could not be loaded")
    page.get_by_role("link", name="Try again").click()
    expect(page.locator(".prompt")).to_contain_text("Round 1.")


def test_a_played_match_is_proved_downloaded_found_in_the_history_and_linked_to(visitor, server):
    page = visitor()
    page.get_by_label("Length").select_option("0")
    page.get_by_label("Bots").select_option("1")
    button(page, "Play").click()
    shown_hash = page.locator("#about .hash").text_content()
    play_to_the_result(page)

    page.get_by_role("link", name="See the seed").click()
    expect(page.locator("#seed-hash")).to_contain_text(shown_hash)
    expect(page.locator("#seed")).to_have_text(re.compile("[0-9a-f]{64}"))
    expect(page.locator("#witness")).to_contain_text("saw the same hash")
    audit(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert server.run("verify", download.value.path()).stdout.startswith("Sound.")

    page.goto("/")
    page.get_by_role("link", name="Match history").click()
    page.get_by_label("Opponent").fill("nobody")
    button(page, "Filter").click()
    expect(page.get_by_text("No match fits")).to_be_visible()
    page.get_by_role("link", name="Show all").click()
    audit(page)
    page.get_by_role("link", name="Replay", exact=True).click()
    page.locator(".move-list button").nth(4).click()
    expect(page.locator("#scores")).to_have_attribute("hidden", "")
    page.get_by_label("Point of view").select_option("1")
    expect(page.locator(".near .name")).to_have_text("Sprocket")
    shown = position(page), table_as_shown(page)
    page.goto(page.locator("#move-link").input_value())
    expect(page.locator(".near .name")).to_have_text("Sprocket")
    assert (position(page), table_as_shown(page)) == shown


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_viewer_has_no_serious_fault(visitor, size):
    page = open_file(visitor, "house-rules.json", size=size)
    audit(page)
    for pane in ("moves", "chart", "about"):
        page.locator(f"[data-opens={pane}]:visible").first.click()
        audit(page)
