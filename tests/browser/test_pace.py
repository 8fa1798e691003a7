"""Time limits, the bots' speed, and moving while the cards still fly."""

from playwright.sync_api import expect

from frontend.estimates import in_words
from games.engine.options import Pace, Rules
from games.matches.clock.speeds import BotSpeed
from tests.browser.playing import PHONE, button, card, play
from tests.support.server import Player, wait_for

# No timer that an act waits for ever fires, so the picture stays in the middle of its next flight.
_FREEZE_ACTS = """() => {
  const usual = window.setTimeout;
  window.setTimeout = (then, wait = 0) => (wait > 100 && wait < 2000 ? 0 : usual(then, wait));
}"""


def test_a_timed_match_counts_down_gives_each_a_last_turn_and_ends(server, visitor):
    scene = {"names": ["Ana", "Ben"], "hands": ["R9 G1 G2", "R1 G8 G9"], "turn_seconds": 0}
    staged = server.backstage("paused_after", seconds=57, rules={"rounds": 5, "minutes": 1}, **scene)
    ana = visitor(f"/m/{staged['id']}/", PHONE, staged["seats"][0]["session"])
    expect(ana.locator(".progress")).to_have_text("Round 1 of 5")
    expect(ana.get_by_role("timer")).to_have_text("0:03 left")

    ben = Player(server, **staged["seats"][1])
    ben.send(staged["id"], {"type": "resume"}).raise_for_status()
    expect(ana.get_by_role("timer")).to_have_text("Last turn")
    expect(ana.locator("#narrator")).to_contain_text("Time is up. Everyone has one last turn.")
    play(ana, "R9")
    expect(card(ana, "R9")).to_be_hidden()
    ben.send(staged["id"], {"type": "play", "card": "R1"}).raise_for_status()
    expect(ana.locator("#sheet-title")).to_have_text("You won the match!")
    expect(ana.locator("#sheet")).to_contain_text("Time was up.")
    expect(ana.get_by_role("timer")).to_be_hidden()


def test_my_move_is_not_held_up_by_an_animation_even_one_that_swaps_my_hand(server, visitor):
    staged = server.stage(
        names=["Ana", "Ben"], hands=["R7 R2 G3 G4", "B1 B2"], rules={"seven_zero": True}, turn_seconds=0
    )
    ana = Player(server, **staged["seats"][0])
    ben = visitor(f"/m/{staged['id']}/", session=staged["seats"][1]["session"], motion="no-preference")
    ben.wait_for_selector(".table[data-seq]")
    ben.evaluate(_FREEZE_ACTS)
    ana.send(staged["id"], {"type": "play", "card": "R7", "target": 1}).raise_for_status()
    expect(card(ben, "R2")).to_contain_class("playable")
    play(ben, "R2")
    wait_for(lambda: ana.match(staged["id"])["view"]["top"] == "R2", "Ben's move")
    expect(ben.locator(".flying")).to_have_count(1)


def test_alone_with_bots_i_change_their_speed_and_again_keeps_it(table):
    [page] = table(["Ana", None], ["R1", "G3 G4"], rules={"target": 0})
    page.locator("[data-opens=about]:visible").first.click()
    with page.expect_response("**/bot-speed/"):
        page.get_by_label("Speed of bots").select_option("instant")
    play(page, "R1")
    with page.expect_navigation():
        button(page, "Play again").click()
    expect(page.get_by_label("Speed of bots")).to_have_value("instant")


def test_the_forms_estimates_follow_the_length_the_box_and_the_speed(visitor):
    page = visitor("/tables/new/")
    estimate = page.locator("#estimate-rounds")
    page.get_by_label("Rounds", exact=True).check()
    page.get_by_label("Number of rounds").fill("20")
    expect(estimate).to_have_text(in_words(Rules(rounds=20), 4, Pace.LIVE, BotSpeed.BRISK))
    page.get_by_label("Speed of bots").select_option("relaxed")
    expect(estimate).to_have_text(in_words(Rules(rounds=20), 4, Pace.LIVE, BotSpeed.RELAXED))
    page.locator("#box-no_mercy").click()
    expect(estimate).to_have_text(
        in_words(Rules(edition="no_mercy", rounds=3), 4, Pace.LIVE, BotSpeed.RELAXED)
    )
