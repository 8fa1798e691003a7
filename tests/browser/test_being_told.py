"""What is done to someone reaches the page that they have open."""

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, open_pane, play

HANDS = ["R1 R2 R3 R4", "R6 R7 R8 R9"]


def test_a_mute_and_then_a_ban_reach_a_guests_table_and_their_other_tab(visitor, server, moderate):
    staged = server.stage(names=["Heron", "Otter"], hands=HANDS, turn_seconds=0)
    heron = staged["seats"][0]
    table = visitor(f"/m/{staged['id']}/", PHONE, heron["session"])
    table.wait_for_selector(".table[data-seq]")
    home = visitor(session=heron["session"])
    open_pane(table, "chat")

    moderate("mute", "accounts/user", heron["id"], hours=1, reason="<b>Shouting</b>")
    for page in (table, home):
        expect(page.locator("#news")).to_contain_text("“<b>Shouting</b>” You can play, but not chat")
        audit(page)
    button(table, "Got it").click()
    for page in (table, home):
        expect(page.locator("#news")).to_be_empty()

    moderate("ban", "accounts/user", heron["id"], hours=24, reason="Still shouting")
    for page in (table, home):
        expect(page.get_by_role("heading", name="A moderator has banned you")).to_be_visible()
        expect(page.get_by_text("Still shouting")).to_be_visible()
    audit(table)


def test_a_replay_shows_news_of_its_match(visitor, server, moderate):
    staged = server.stage(names=["Heron", "Otter"], hands=HANDS, turn_seconds=0)
    moderate("abort", "matches/match", staged["id"], reason="A mistake")
    page = visitor(f"/m/{staged['id']}/replay/", PHONE, staged["seats"][0]["session"])
    expect(page.locator("#news")).to_contain_text("A moderator stopped your match")
    audit(page)
    button(page, "Got it").click()
    expect(page.locator("#news")).to_be_empty()


def test_someone_removed_from_a_lobby_reads_why(visitor, server):
    host, guest = server.player(), server.player()
    match_id = host.create({"open": True}, {"open": True})
    guest.http.post(f"matches/{match_id}/join/").raise_for_status()
    removed = visitor(f"/m/{match_id}/", PHONE, guest.session)
    hosting = visitor(f"/m/{match_id}/", session=host.session)
    button(hosting, f"Remove {guest.name}").click()
    expect(removed.get_by_role("heading", name="The host removed you from their table")).to_be_visible()
    audit(removed)


def test_with_no_clock_the_rest_get_a_stand_in_for_someone_who_closed_the_tab(table):
    heron, otter = table(["Heron", "Otter"], HANDS, size=PHONE)
    play(heron, "R1")
    expect(otter.locator(".prompt")).to_have_text("Your turn")
    address, context = otter.url, otter.context
    otter.close()
    expect(button(heron, "Seat a stand-in")).to_be_visible()
    audit(heron)
    button(heron, "Seat a stand-in").click()
    expect(heron.locator(".prompt")).to_have_text("Your turn")
    expect(heron.locator("#stand-in")).to_be_hidden()

    otter = context.new_page()
    otter.goto(address)
    expect(otter.locator("#news")).to_contain_text("you were away and the table asked for one")
    button(otter, "Take my seat back").click()
    expect(otter.locator("#news")).to_be_empty()


def test_a_friend_watches_a_private_replay_until_its_link_is_withdrawn(visitor, server):
    player = server.player()
    match_id = player.create({"bot": "normal"}, rules={"target": 0, "hand_size": 3})
    player.play_out(match_id)
    page = visitor(f"/m/{match_id}/replay/", session=player.session)
    open_pane(page, "about")
    button(page, "Make a link").click()
    expect(button(page, "Withdraw the link")).to_be_visible()
    audit(page)

    friend = visitor(page.get_by_label("Link for friends").input_value(), PHONE)
    # The first card turned up can be a Draw Two, so the size of the hand varies.
    expect(page.locator("wc-hand wc-card").first).to_be_visible()
    expect(friend.locator("wc-hand wc-card")).to_have_count(page.locator("wc-hand wc-card").count())
    friend.get_by_label("Point of view").select_option("1")
    friend.wait_for_url("**/r/*/?seq=*&seat=1")
    assert friend.locator(f"a[href*='{match_id}'], [data-opens=coach]").count() == 0

    button(page, "Withdraw the link").click()
    expect(button(page, "Make a link")).to_be_visible()
    friend.reload()
    expect(friend.get_by_text("A player may have withdrawn it")).to_be_visible()
