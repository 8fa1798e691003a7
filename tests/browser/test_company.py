"""Lobbies and chat."""

from playwright.sync_api import expect

from tests.browser.playing import button, play, say, sign_up

MARKUP = "<img src=x onerror=alert(1)>"


def test_names_chat_and_card_text_stay_text(table):
    rules = {"custom_cards": [{"effect": "none", "text": f"</script>{MARKUP}"}], "target": 0}
    # No form accepts such a name, but nothing may rely on that.
    first, second = table(["<img src=x>", "Otter"], ["WC1", "G3 G4"], rules=rules)
    for page in (first, second):
        button(page, "Chat").click()
    say(first, MARKUP)
    expect(second.locator(".chat-log li")).to_have_text(f"<img src=x>{MARKUP}")
    play(first, "WC1")
    expect(first.locator("#picker")).to_contain_text(MARKUP)
    button(first, "Red").click()
    expect(second.locator(".move-log")).to_contain_text(MARKUP)
    expect(second.locator("#sheet-title")).to_have_text("<img src=x> won the match")
    expect(second.locator("img[src=x]")).to_have_count(0)
    button(first, "Rematch").click()
    second.goto("/")
    for page in (first, second):
        expect(page.locator("main")).to_contain_text("<img src=x>")
        expect(page.locator("img[src=x]")).to_have_count(0)


def test_a_player_can_be_muted_blocked_and_reported(table, server):
    noisy, quiet = table(["Heron", "Otter"], ["R1", "G3"])
    for page in (noisy, quiet):
        button(page, "Chat").click()
    button(noisy, "Wow!").click()
    line = quiet.locator(".chat-log li")
    expect(line).to_have_text("HeronWow!")
    button(quiet, "Heron").click()
    mute, block = quiet.get_by_label("Mute", exact=True), quiet.get_by_label("Block", exact=True)
    mute.check()
    expect(line).to_be_hidden()
    mute.uncheck()
    expect(line).to_be_visible()
    block.check()
    expect(line).to_be_hidden()
    quiet.get_by_placeholder("What happened?").fill("  ")
    button(quiet, "Report").click()
    expect(quiet.get_by_role("alert")).to_contain_text("Say what happened")
    quiet.get_by_placeholder("What happened?").fill("Noise")
    quiet.route("**/reports/", lambda route: route.abort(), times=1)
    button(quiet, "Report").click()
    expect(quiet.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(quiet.get_by_placeholder("What happened?")).to_have_value("Noise")
    button(quiet, "Report").click()
    expect(quiet.locator("#toast")).to_contain_text("Your report has been saved")
    unhandled = {"match": quiet.url.split("/")[-2], "handled": False}
    assert server.backstage("update", model="chat.Report", where=unhandled, values={"handled": True}) == 1
    quiet.goto("/account/")
    button(quiet, "Unblock").click()
    expect(quiet.get_by_text("Nobody.")).to_be_visible()


def test_a_lobby_updates_live_as_people_are_invited_removed_and_leave(visitor):
    host, invited, passer_by = visitor(), visitor(), visitor("/tables/")
    marten = sign_up(invited, "Marten")
    host.goto("/tables/new/")
    host.get_by_label("Your name").fill("Plover")
    host.get_by_label("Public table").check()
    button(host, "Make the table").click()

    passer_by.locator("li", has_text="Plover").get_by_role("link").click()
    passer_by.get_by_label("Your name").fill("Newt")
    button(passer_by, "Take a seat").click()
    seats = host.locator(".seat-list strong")
    expect(seats).to_have_text(["Plover", "Newt", "Open seat", "Open seat"])
    host.get_by_label("Name of a player").fill("nobody")
    button(host, "Invite").click()
    expect(host.get_by_role("alert")).to_have_text("No player is called nobody.")
    host.get_by_label("Name of a player").fill(marten.lower())
    button(host, "Invite").click()
    invited.locator("#invitations").get_by_role("link", name="See the table").click()
    button(invited, "Take a seat").click()
    button(host, "Add a bot").click()
    expect(seats).to_have_text(["Plover", "Newt", marten, "Sprocket"])

    button(host, "Remove Newt").click()
    expect(invited.locator(".seat-list strong")).to_have_text(["Plover", "Open seat", marten, "Sprocket"])
    expect(passer_by.get_by_text("You cannot join this table.")).to_be_visible()
    button(host, "Let Newt back in").click()
    expect(button(passer_by, "Take a seat")).to_be_visible()
    button(host, "Leave the table").click()
    expect(invited.get_by_role("heading", level=1)).to_contain_text(marten)
    button(invited, "Start the match").click()
    expect(invited.locator("wc-seat")).to_have_count(2)
