import re

from playwright.sync_api import expect

from tests.browser.playing import (
    PHONE,
    button,
    card,
    count_at,
    double_tap,
    hand_of,
    keep_what_is_shown,
    let_what_is_shown_go,
    match_id_of,
    play,
)
from tests.support.server import Player

NAMES = ["Heron", "Otter"]


def test_one_player_forgets_uno_and_the_other_catches_it(table):
    forgetful, watchful = table(NAMES, ["R1 R2", "G3 G4"], motion="no-preference")
    play(forgetful, "R1")
    button(watchful, "Catch Heron!").click()
    for page in (forgetful, watchful):
        expect(count_at(page, 0)).to_have_text("3")
    expect(forgetful.locator(".move-log")).to_contain_text("Otter caught you not calling UNO.")
    assert hand_of(forgetful) == "R2 Y1 Y2"


def test_uno_can_be_called_before_or_just_after_the_play(table):
    early, late = table(NAMES, ["R1 R2", "R3 R4"])
    button(early, "UNO!").click()
    play(early, "R1")
    expect(card(late, "R3")).to_have_class(re.compile("playable"))
    play(late, "R3")
    button(late, "UNO!").click()
    expect(early.locator(".move-log .uno_called")).to_have_text(["Otter called UNO!", "You called UNO!"])


def test_a_click_during_the_window_is_held_until_it_closes(table, server):
    forgetful, next_up = table(NAMES, ["R1 R2", "R3 R4 R6"])
    play(forgetful, "R1")
    expect(next_up.locator(".prompt")).to_contain_text("down to one card")
    play(next_up, "R3")
    expect(card(next_up, "R3")).to_contain_class("chosen")
    with server.window_closing(match_id_of(next_up)):
        expect(forgetful.locator(".move-log")).to_contain_text("Otter played Red 3.")


def test_a_wild_asks_for_a_color_and_a_challenge_shows_the_hand_to_the_challenger(table):
    bluffer, challenger, bystander = table([*NAMES, "Wren"], ["W4 R1 G2", "G3 G4", "B1 B2"])
    play(bluffer, "W4")
    button(bluffer, "Cancel").click()
    play(bluffer, "W4")
    button(bluffer, "Green").click()
    expect(challenger.locator(".owed")).to_have_text("+4")
    expect(challenger).to_have_title(re.compile("Your turn"))
    keep_what_is_shown(challenger)
    button(challenger, "Challenge").click()
    expect(challenger.locator("#reveal wc-card")).to_have_count(2)
    expect(challenger.get_by_role("alert")).to_contain_text("The hand was Red 1 and Green 2.")
    expect(count_at(bystander, 0)).to_have_text("6")
    assert "Red 1" not in bystander.content()
    expect(bystander).not_to_have_title(re.compile("Your turn"))

    let_what_is_shown_go(challenger)
    expect(challenger.locator("#reveal wc-card")).to_have_count(0)
    assert "Red 1" not in challenger.content()
    for address in (challenger.url, challenger.url + "replay/"):
        challenger.goto(address)
        expect(challenger.locator("#moves")).to_contain_text("You challenged Heron: it was a bluff.")
        assert "Red 1" not in challenger.content()


def test_a_seven_asks_whom_to_swap_with(table):
    [page] = table([*NAMES, "Wren"], ["R7 G1 G2", "G3 G4", "B1"], rules={"seven_zero": True}, pages=1)
    play(page, "R7")
    page.locator("#picker").get_by_role("button", name="Wren").click()
    expect(card(page, "B1")).to_be_visible()


def test_an_opening_wild_asks_for_the_color(table):
    [page] = table(["Heron", None], ["R1 G2", "G3 G4"], top="W")
    button(page, "Green").click()
    expect(page.get_by_role("button", name="Green 2, playable")).to_be_visible()


def test_a_card_that_does_not_fit_is_explained(table):
    [page] = table(["Heron", None], ["R1 G2", "G3 G4"])
    keep_what_is_shown(page)
    play(page, "G2")
    expect(page.get_by_role("alert")).to_have_text("That card matches neither the color nor the top card.")


def test_a_dropped_connection_a_reload_and_a_second_tab_all_resume_exactly(table):
    mover, dropped = table(NAMES, ["R1 R2 G3", "R4 R6 G7"])
    dropped.context.set_offline(True)
    expect(dropped.get_by_text("Reconnecting…")).to_be_visible()
    play(mover, "R1")
    expect(count_at(mover, 0)).to_have_text("2")
    dropped.context.set_offline(False)
    expect(dropped.get_by_text("Reconnecting…")).to_be_hidden()

    moves = ["Heron played Red 1.", "Red 5 was turned up.", "Round 1. You dealt."]
    expect(dropped.locator(".move-log li")).to_have_text(moves)
    dropped.reload()
    expect(dropped.locator(".move-log li")).to_have_text(moves)
    second_tab = dropped.context.new_page()
    second_tab.goto(dropped.url)
    second_tab.wait_for_selector(".table[data-seq]")
    play(second_tab, "R4")
    expect(dropped.locator("wc-hand button")).to_have_count(2)


def test_a_move_made_while_disconnected_goes_through_on_reconnecting(table):
    mover, other = table(NAMES, ["R1 R2 G3", "R4 R6 G7"])
    mover.context.set_offline(True)
    expect(mover.get_by_text("Reconnecting…")).to_be_visible()
    play(mover, "R1")
    mover.context.set_offline(False)
    expect(count_at(other, 0)).to_have_text("2")


def test_pausing_resuming_and_resigning(table):
    first, second = table(NAMES, ["R1 R2", "G3 G4"])
    button(first, "Table").click()
    button(first, "Pause").click()
    expect(second.locator(".prompt")).to_have_text("The match is paused.")
    button(second, "Resume").click()
    expect(first.locator(".prompt")).to_have_text("Your turn")
    button(first, "Resign").click()
    first.get_by_role("dialog").get_by_role("button", name="Resign").click()
    expect(second.locator("#sheet-title")).to_have_text("You won the match!")
    why = "Heron resigned. With no opponent left, the match ended early."
    expect(second.locator("#sheet-reasons")).to_have_text(why)
    expect(second.locator(".move-log")).to_contain_text("Heron resigned.")
    expect(second.locator(".move-log")).not_to_contain_text("standing in")


def test_a_stand_in_takes_over_and_the_seat_can_be_taken_back(visitor, server):
    staged = server.stage(names=NAMES, hands=["G6 G7 G8", "R1 R2 R3 R4 R6"], turn_seconds=600)
    absent, present = (visitor(f"/m/{staged['id']}/", session=keys["session"]) for keys in staged["seats"])
    otter = Player(server, **staged["seats"][1])
    for page in (absent, present):
        page.wait_for_selector(".table[data-seq]")
    for notation in ("R1", "R2", "R3"):
        server.backstage("time_out", match_id=staged["id"])
        otter.send(staged["id"], {"type": "play", "card": notation}).raise_for_status()
    expect(present.locator("wc-seat[data-seat='0'] .status")).to_have_text("Stand-in")
    button(absent, "Take my seat back").click()
    expect(present.locator(".move-log")).to_contain_text("Heron came back.")


def test_a_spectator_sees_no_hand_and_everyone_sees_who_is_connected(table, visitor):
    staying, leaving = table(NAMES, ["R1 R2", "G3 G4"], public=True)
    spectator = visitor(staying.url)
    expect(spectator.locator(".prompt")).to_have_text("Heron\N{RIGHT SINGLE QUOTATION MARK}s turn")
    expect(spectator.get_by_text("You are watching")).to_be_visible()
    expect(staying.get_by_text("You are watching")).to_have_count(0)
    # Whole words, since the page's CSRF token is random letters and digits.
    held = re.compile(r"\b(R1|Red 1|G3|Green 3)\b")
    assert held.search(staying.locator("main").inner_html())
    assert not held.search(spectator.locator("main").inner_html())
    expect(staying.locator(".spectators")).to_have_text("1 spectator")
    leaving.close()
    expect(staying.locator("wc-seat[data-seat='1'] .status")).to_have_text("Away")


def test_sounds_play_until_muted_and_the_mute_is_remembered(table):
    first, second = table(NAMES, ["R1 R2 R3", "R4 R6 R7"])
    second.evaluate(
        """() => {
          window.notes = 0;
          OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++;
        }"""
    )
    button(second, "Moves").click()
    play(first, "R1")
    expect(second.locator(".prompt")).to_have_text("Your turn")
    heard = second.evaluate("notes")
    button(second, "Sound").click()
    play(second, "R4")
    expect(count_at(second, 1)).to_have_text("2")
    assert second.evaluate("notes") == heard > 0
    second.reload()
    expect(button(second, "Sound")).to_have_attribute("aria-pressed", "false")


def test_the_catch_key_never_challenges_and_a_held_move_can_be_taken_back(table, server):
    bluffer, victim = table(NAMES, ["W4 G1", "B3 B4"])
    play(bluffer, "W4")
    button(bluffer, "Red").click()
    expect(button(victim, "Challenge")).to_be_visible()
    for key in ("b", "Escape"):
        victim.keyboard.press(key)
    with server.window_closing(match_id_of(victim)):
        expect(victim.locator(".prompt")).to_contain_text("A bluff?")
    # A moment too late for the catch.
    victim.keyboard.press("c")
    assert victim.locator(".actions[inert], .chosen").count() == 0
    expect(count_at(victim, 1)).to_have_text("2")
    expect(victim.locator(".move-log .challenged")).to_have_count(0)


def test_the_second_half_of_a_double_tap_does_nothing(table):
    [page] = table(NAMES, ["RS RS G1", "G3 G4"], draw="G9", top="GS", size=PHONE, pages=1)
    double_tap(button(page, "Moves"), expect(page.locator("#moves")).to_be_visible)
    expect(page.locator("#moves")).to_be_visible()
    double_tap(card(page, "RS"), lambda: expect(page.locator("wc-hand .playable")).to_have_count(1))
    assert page.locator("wc-hand .chosen").count() == 0
    assert hand_of(page) == "RS G1"

    uno = button(page, "UNO!")
    double_tap(uno, lambda: None)
    uno.click()
    expect(uno).to_have_attribute("aria-pressed", "true")
    play(page, "RS")
    expect(page.locator(".move-log")).to_contain_text("You called UNO!")


def test_a_double_tap_on_draw_does_not_pass_and_a_held_enter_plays_one_card(table):
    [page] = table(NAMES, ["GS GS G1", "G3 G4"], draw="RS", pages=1)
    double_tap(button(page, "Draw"), expect(button(page, "Pass")).to_be_visible)
    card(page, "RS").focus()
    page.keyboard.down("Enter")
    expect(card(page, "GS")).to_have_class(re.compile("playable"))
    expect(card(page, "GS")).to_be_focused()
    page.keyboard.down("Enter")
    assert page.locator("wc-hand .chosen").count() == 0
    assert hand_of(page) == "G1 GS GS"


def test_a_jump_in_counts_even_while_another_seats_draw_is_being_shown(table):
    options = {"rules": {"jump_in": True}, "draw": "R9", "motion": "no-preference"}
    drawer, jumper = table(NAMES, ["G1 G2", "R5 G3 G4"], **options)
    jumper.evaluate(
        """() => new MutationObserver(() => document.querySelector("wc-hand [value=R5]")?.click())
          .observe(document.body, { childList: true })"""
    )
    button(drawer, "Draw").click()
    expect(drawer.locator(".move-log")).to_contain_text("Otter jumped in with Red 5.")


def test_reconnecting_seldom_asks_the_api_and_waits_as_long_as_a_busy_server_says(table):
    [page] = table(["Heron", None], ["R1 G2", "G3 G4"])
    asked, busy = [], {"status": 503, "headers": {"Retry-After": "100"}}
    page.route(re.compile(r"/api/v1/matches/\w+/$"), lambda route: asked.append(route.fulfill(**busy)))
    page.clock.install()
    page.add_init_script(
        """window.tries = 0;
        window.WebSocket = class {
          constructor(address) {
            if (address.includes("/ws/matches/")) tries++;
            queueMicrotask(() => this.onclose({ code: 1006 }));
          }
          close() {}
        };"""
    )
    with page.expect_response(lambda response: response.status == 503):
        page.reload()
    tries = page.evaluate("tries")
    page.clock.run_for(60_000)
    # One may have been about to start.
    assert 2 <= tries <= page.evaluate("tries") <= tries + 1
    page.clock.run_for(150_000)
    assert page.evaluate("tries") > tries
    assert len(asked) <= 1 + page.evaluate("tries") // 4
