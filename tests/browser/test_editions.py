"""Every edition from its deal to its replay, and what is special to those with a pile."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.editions import EDITIONS
from tests.browser.accessibility import audit
from tests.browser.playing import (
    PHONE,
    button,
    card,
    count_at,
    hand_of,
    keep_what_is_shown,
    on_turn,
    play,
    play_to_the_result,
)

NAMES = ["Heron", "Otter", "Wren"]
GAMES = {slug: {"edition": slug} for slug in EDITIONS} | {
    "house_rules": dict.fromkeys(("multi_play", "deflect", "number_finish", "play_on"), True)
}


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_on_a_phone_and_replayed(visitor, server, game):
    me = server.player()
    match = me.create({"bot": "normal"}, {"bot": "normal"}, rules=GAMES[game] | {"target": 0, "hand_size": 3})
    page = visitor(f"/m/{match}/", PHONE, me.session)
    play_to_the_result(page)
    expect(page.locator("#sheet-title")).to_contain_text("won the match")
    told = page.locator(".move-log").text_content()

    page.get_by_role("link", name="Replay", exact=True).click()
    expect(page.locator("#position")).to_contain_text("/")
    told += page.locator(".move-list").text_content()
    page.locator("#scrubber").press("End")
    expect(page.locator("#sheet-title")).to_contain_text("won the match")
    assert not re.search("undefined|null|NaN", told)
    box = EDITIONS[GAMES[game].get("edition", "classic")]
    assert "UNO" not in told or box.call == "UNO"
    assert " drew " not in told or not box.launcher


def test_a_flip_turns_the_table_over_and_shows_the_other_backs(table):
    hands = ["RF/P1 W/T2 G3/W", "G1/O4 B2/PE", "Y7/V9"]
    mine, other = table(
        NAMES, hands, top="R5/W", draw="B9/TD5", rules={"edition": "flip"}, pages=2, motion="no-preference"
    )
    expect(mine.get_by_role("button", name="cards: Pink Skip Everyone and Orange 4")).to_be_visible()
    expect(mine.get_by_role("button", name="showing Teal Draw Five")).to_be_visible()
    assert "Teal 2" not in mine.content()

    play(mine, "RF")
    expect(mine.locator("#picker")).to_contain_text("Your Flip turned up a wild.")
    expect(mine.locator("#picker .choices button")).to_have_text(["Pink", "Teal", "Orange", "Purple"])
    assert hand_of(mine) == "T2 W"
    expect(card(mine, "W").locator("wc-card")).to_have_attribute("side", "dark")
    audit(mine)
    button(mine, "Orange").click()
    expect(other.locator("html")).to_have_attribute("data-side", "dark")
    expect(other.locator(".move-log")).to_contain_text("The table turned to the dark side, with Wild on top.")
    expect(button(other, "Orange 4, playable")).to_be_visible()

    other.keyboard.press("v")
    backs = other.get_by_role("dialog", name="The backs of their cards")
    expect(backs.get_by_role("img")).to_have_count(3)
    expect(backs.get_by_role("img", name="Yellow 7")).to_be_visible()
    audit(other)
    other.keyboard.press("Escape")
    expect(backs).to_be_hidden()


def test_the_launcher_winds_up_before_anything_tells_of_its_shot(table):
    rules = {"edition": "extreme"}
    [page] = table(NAMES, ["G1 G2", "G3 G4", "B1 B2"], rules=rules, pages=1, motion="no-preference")
    expect(page.locator(".prompt")).to_have_text("Nothing fits. Press the launcher…")
    expect(page.locator(".actions button")).to_have_text(["Press"])
    audit(page)
    page.evaluate(
        """() => new MutationObserver(() => {
          if (document.querySelector(".winding")) window.toldMeanwhile = document.body.textContent;
        }).observe(document.body, { subtree: true, childList: true, attributes: true })"""
    )
    page.get_by_role("button", name="Launcher").click()
    expect(on_turn(page)).to_have_text("Otter")
    assert "You pressed" not in page.evaluate("toldMeanwhile")
    outcome = "nothing came out" if hand_of(page) == "G1 G2" else "The launcher fired"
    expect(page.locator(".move-log li").first).to_contain_text(outcome)


def test_no_mercy_shows_the_limit_the_stack_the_roulette_and_who_is_out(table):
    hands = ["RD WO G1 G2", "WD6 B1 B2", " ".join(["Y1"] * 20)]
    rules = {"edition": "no_mercy"}
    first, second, doomed = table(NAMES, hands, draw="Y2 " * 5 + "R3 WD6 B7", rules=rules, size=PHONE)
    expect(first.locator("[data-seat='2'] .limit.close")).to_have_text("20 of 25")
    play(first, "RD")
    expect(second.locator(".prompt")).to_have_text("Answer with a card, or draw 2.")
    play(second, "WD6")
    button(second, "Blue").click()
    expect(first.locator(".owed")).to_have_text("+8")
    expect(doomed.locator(".prompt")).to_have_text("You owe 8, and at 25 cards you are out.")
    audit(doomed)
    button(doomed, "Draw 8").click()
    expect(doomed.locator(".prompt")).to_have_text("You reached 25 cards, and are out of this round.")
    expect(doomed.locator("#uno")).to_be_hidden()
    expect(first.locator("[data-seat='2'] .status")).to_have_text("Out")

    keep_what_is_shown(doomed)
    play(first, "WO")
    expect(second.locator("#picker")).to_contain_text("You draw until it comes.")
    button(second, "Blue").click()
    expect(doomed.locator("#reveal wc-card")).to_have_count(3)
    expect(first.locator(".move-log")).to_contain_text(
        "Otter drew face up: Red 3, Wild Draw Six, and Blue 7."
    )
    audit(doomed)


def test_all_wild_names_no_color_and_a_call_can_go_with_discard_all(table):
    [page] = table(NAMES, ["WT2 W W", "W W", "W W"], top="W", rules={"edition": "all_wild"}, pages=1)
    play(page, "WT2")
    expect(page.locator("#picker h2")).to_have_text("Who draws?")
    page.locator("#picker").get_by_role("button", name="Wren").click()
    expect(count_at(page, 2)).to_have_text("4")
    expect(page.locator(".move-log")).to_contain_text("You played Targeted Draw Two on Wren.")
    expect(page.locator(".color-in-force")).to_be_hidden()

    rules = {"edition": "extreme"}
    [page] = table(NAMES, ["RA R1 R2 G3", "G3", "B1"], rules=rules, pages=1, motion="no-preference")
    button(page, "UNO!").click()
    play(page, "RA")
    told = ["You called UNO!", "You also discarded Red 1 and Red 2."]
    expect(page.locator(".move-log :is(.uno_called, .cards_discarded)")).to_have_text(told)


def test_whoever_goes_out_is_told_their_place_and_is_no_longer_a_target(table):
    rules = {"play_on": True, "seven_zero": True, "target": 0}
    first, second = table([*NAMES, "Fox"], ["R1", "R7 G1 G2", "B1 B2", "B3 B4"], rules=rules, pages=2)
    play(first, "R1")
    expect(first.locator(".prompt")).to_have_text("You took place 1. The others play on.")
    expect(second.locator("[data-seat='0'] .status")).to_have_text("Place 1")
    play(second, "R7")
    expect(second.locator("#picker .target strong")).to_have_text(["Wren", "Fox"])
