"""What a moderator does reaches the pages that are open."""

from playwright.sync_api import expect

from tests.browser.playing import button, card, match_id_of, open_pane, play, say
from tests.support.server import wait_for

NAMES = ["Heron", "Otter"]
RUDE_CARD = {"custom_cards": [{"effect": "none", "text": "Quack"}]}


def test_a_deleted_message_goes_from_open_tables_and_from_one_that_was_offline(table, moderate):
    speaker, offline = table(NAMES, ["R1", "G3"])
    open_pane(speaker, "chat")
    for count, words in enumerate(["Rude", "Kind"], 1):
        say(speaker, words)
        expect(offline.locator(".chat-log li")).to_have_count(count)
    offline.context.set_offline(True)
    expect(offline.get_by_text("Reconnecting…")).to_be_visible()

    _, rude = speaker.request.get(f"/api/v1/matches/{match_id_of(speaker)}/chat/").json()["results"]
    moderate("delete_selected", "chat/message", rude["id"])
    offline.context.set_offline(False)
    for page in (speaker, offline):
        expect(page.locator(".chat-log li")).to_have_text(["HeronKind"])


def test_a_cards_words_are_shown_wherever_it_is_until_they_are_erased(table, visitor, server, moderate):
    [page] = table(NAMES, ["WC1 G1 G2", "G3 G4"], rules=RUDE_CARD, pages=1)
    expect(card(page, "WC1").get_by_text("Quack")).to_be_visible()
    play(page, "WC1")
    button(page, "Red").click()
    replay = page.context.new_page()
    expect(page.locator(".move-log")).to_contain_text("Quack")
    replay.goto(page.url + "replay/")
    replay.wait_for_selector("wc-hand button")
    replay.keyboard.press("End")
    for each in (page, replay):
        expect(each.locator(".discard").get_by_text("Quack")).to_be_visible()
        expect(each.get_by_role("img", name="Top card: Wild (Your own rule: “Quack”)")).to_be_visible()

    moderate("erase_card_text", "matches/match", match_id_of(page))
    expect(page.get_by_role("img", name="Top card: Wild (Your own rule)")).to_be_visible()
    expect(page.locator(".callout")).to_be_empty()
    assert "Quack" not in page.locator("main").inner_html()

    host = server.player()
    lobby = visitor(f"/m/{host.create({'open': True}, rules=RUDE_CARD)}/", session=host.session)
    expect(lobby.locator("main")).to_contain_text("Quack")
    moderate("erase_card_text", "matches/match", match_id_of(lobby))
    expect(lobby.locator("main")).not_to_contain_text("Quack")


def test_the_result_says_that_a_moderator_stopped_the_match(table, moderate):
    [stopped] = table(NAMES, ["R1", "G3"], pages=1)
    moderate("abort", "matches/match", match_id_of(stopped))
    expect(stopped.locator("#sheet-title")).to_have_text("This match has no result")
    expect(stopped.locator("#sheet-reasons")).to_have_text("A moderator stopped the match.")


def test_an_annulled_win_is_no_longer_called_a_win(visitor, server, pool, moderate):
    winner, loser = server.player(), server.player()
    for player in (winner, loser):
        player.http.post(f"pools/{pool}/ticket/").raise_for_status()
    match_id = wait_for(lambda: winner.http.get(f"pools/{pool}/ticket/").json()["match"])
    loser.send(match_id, {"type": "resign"}).raise_for_status()
    page = visitor(f"/m/{match_id}/", session=winner.session)
    expect(page.locator("#sheet-title")).to_have_text("You won the match!")

    moderate("annul", "matches/match", match_id)
    expect(page.locator("#sheet-title")).to_have_text("This result was annulled")
    page.goto(page.url + "replay/")
    page.wait_for_selector("wc-seat")
    page.keyboard.press("End")
    expect(page.locator("#sheet-reasons")).to_contain_text(
        "A moderator ruled that this match does not count."
    )
