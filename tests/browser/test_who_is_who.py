"""The table says truly who everyone is, and what is left for them to do."""

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, card, open_pane, play, resign, say

FOUR = ["Heron", "Otter", "Wren", "Newt"]


def test_teams_have_names_and_a_partner_who_is_away_is_still_a_partner(table):
    rules = {"teams": True, "target": 0}
    page, rival = table(FOUR, ["R1", "G3", "B1", "Y2"], rules=rules, size=PHONE, pages=2)
    expect(page.locator("wc-seat[data-seat='2'] .details")).to_contain_text("Partner, Team AAway")
    expect(page.locator("wc-seat[data-seat='3'] .team")).to_have_text("Team B")
    audit(page)
    play(page, "R1")
    expect(rival.locator("#sheet-title")).to_have_text("Team A won the match: Heron and Wren")
    expect(rival.locator("#sheet small")).to_have_text(["Team A", "Team A", "Team B", "Team B"])


def test_people_who_share_a_name_are_told_apart(table, visitor, server):
    page, namesake = table(["Heron", "Heron"], ["R1", "G3"])
    guest = server.player(nickname="Heron", is_guest=True)
    admission = {"match_id": page.url.split("/")[-2], "player_id": guest.id}
    server.backstage("create", model="matches.Admission", values=admission)
    spectator = visitor(page.url, session=guest.session)
    lines = ["HeronHi", "Heron (2)Hi", "SpectatorHeron (3)Hi"]
    for count, speaker in enumerate([page, namesake, spectator], 1):
        speaker.wait_for_selector(".table[data-seq]")
        open_pane(speaker, "chat")
        say(speaker, "Hi")
        expect(page.locator(".chat-log li")).to_have_text(lines[:count])
    expect(page.locator("wc-seat[data-seat='1'] .name")).to_have_text("Heron (2)")


def test_a_resigned_hand_is_put_away_and_the_result_explains_the_places(table):
    hands = ["R1 R2", "G3 G4 G5", "B1 B2", "Y1 Y2"]
    stays, leaves = table(["Heron", "Otter", None, None], hands, rules={"target": 0})
    resign(leaves)
    expect(leaves.locator(".prompt")).to_have_text("You are out of this match. A bot plays your cards.")
    expect(card(leaves, "G3")).to_be_disabled()
    expect(card(leaves, "G3")).to_have_css("filter", "grayscale(1) brightness(0.5)")
    expect(leaves.locator("#uno")).to_be_hidden()

    resign(stays)
    why = (
        "Otter resigned. You resigned. Whoever resigns or forfeits is placed below everyone else. "
        "With only bots left playing, the match ended early, and the fewest points in hand won."
    )
    expect(stays.locator("#sheet-reasons")).to_have_text(why)
    stays.get_by_role("link", name="Replay", exact=True).click()
    stays.wait_for_selector(".move-list button")
    stays.keyboard.press("End")
    expect(stays.locator("#sheet-reasons")).to_have_text(why)


def test_the_rematch_is_offered_only_while_it_has_a_seat(table):
    keen, slow = table(["Heron", "Otter", None], ["R1", "G3", "B1"], rules={"target": 0})
    play(keen, "R1")
    button(keen, "Rematch").click()
    expect(button(slow, "Join the rematch")).to_be_visible()
    button(keen, "Start the match").click()
    expect(slow.locator("#rematch-note")).to_have_text("There is a rematch, but it has no seat for you.")
    expect(button(slow, "Join the rematch")).to_be_hidden()
    expect(slow.get_by_role("link", name="Watch the rematch")).to_be_visible()

    # As if the tap had been a moment earlier.
    slow.locator(".sheet-actions").evaluate("form => form.submit()")
    expect(slow.get_by_role("alert")).to_contain_text("no seat left for you")
    expect(slow.get_by_text("You are watching", exact=True)).to_be_visible()
