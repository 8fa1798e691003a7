"""A latecomer at a match under way, and a room with a TV and two phones."""

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, count_at, hand_of, open_pane, play, resign
from tests.support.server import Player

TV = {"width": 1920, "height": 1080}


def invitation_at(page):
    open_pane(page, "about")
    page.get_by_text("Invite someone").click()
    return page.get_by_label("Invitation link").input_value()


def let_a_long_time_pass(server, page):
    """For whoever is not at that page's table."""
    match_id, long_ago = page.url.split("/")[-2], "2020-01-01T00:00:00Z"
    server.backstage("update", model="matches.Match", where={"pk": match_id}, values={"created_at": long_ago})
    server.backstage("update", model="matches.Seat", where={"match": match_id}, values={"here_at": long_ago})


def test_someone_alone_with_bots_invites_a_latecomer_who_takes_a_bots_seat_and_later_loses_it(
    table, visitor, server
):
    [host] = table(["Ana", None, None], ["R1 R2 R3", "R7 G8 G9", "B1 B2 B3"], size=PHONE)
    expect(button(host, "Hint")).to_be_visible()
    late = visitor(invitation_at(host), PHONE)
    late.get_by_label("Your name").fill("Dee")
    audit(late)
    late.get_by_role("button", name="Ask for Sprocket").click()
    expect(late.locator("#latecomer")).to_contain_text("You have asked for Sprocket")

    # The host's pane is still open.
    expect(host.locator("#seating")).to_contain_text("Dee asks for Sprocket")
    audit(host)
    button(late, "Withdraw").click()
    expect(host.locator("#seating")).to_be_hidden()
    button(late, "Ask to play").click()
    audit(late)
    button(host, "Let them in").click()

    expect(late.locator("wc-hand button")).to_have_count(3)
    assert hand_of(late) == "R7 G8 G9"
    expect(button(host, "Hint")).to_have_count(0)
    expect(host.locator("wc-seat .name")).to_have_text(["Dee", "Pixel", "Ana"])
    expect(host.locator(".move-log")).to_contain_text("Dee took over from Sprocket.")
    play(host, "R1")
    expect(count_at(late, 0)).to_have_text("2")

    # On her turn she goes to the replay, and stays away for long enough.
    address = late.url
    late.goto(f"{address}replay/")
    expect(late.locator("wc-seat .name")).to_have_text(["Pixel", "Ana", "Sprocket"])
    assert hand_of(late) == ""
    late.keyboard.press("End")
    expect(late.locator("wc-seat .name")).to_have_text(["Pixel", "Ana", "Dee"])
    assert hand_of(late) == "R7 G8 G9"
    expect(host.locator("wc-seat .status", has_text="Away")).to_be_visible()
    let_a_long_time_pass(server, host)
    expect(host.locator("#seating")).to_contain_text("Dee is away.")
    button(host, "Give the seat to a bot").click()
    expect(host.locator("wc-seat .name")).to_have_text(["Sprocket", "Pixel", "Ana"])
    late.goto(address)
    expect(late.locator("#news")).to_contain_text("Your seat was given to a bot")
    expect(button(late, "Ask to play")).to_be_visible()
    assert hand_of(late) == ""


def test_the_host_is_asked_about_a_phone_that_was_put_down_until_it_is_picked_up(server, visitor):
    staged = server.stage(names=["Ana", "Ben"], hands=["R1 R2 R3 R4", "G7 G8"], turn_seconds=600)
    host, idle = (visitor(f"/m/{staged['id']}/", PHONE, keys["session"]) for keys in staged["seats"])
    ana = Player(server, **staged["seats"][0])
    ana.send(staged["id"], {"type": "play", "card": "R1"}).raise_for_status()
    expect(count_at(idle, 0)).to_have_text("3")
    expect(host.locator("wc-seat[data-seat='1']")).to_contain_text("Guest")
    server.backstage("time_out", match_id=staged["id"])
    ana.send(staged["id"], {"type": "play", "card": "R2"}).raise_for_status()
    expect(host.locator("#seating")).to_contain_text("Ben is away. A bot can take the seat for good.")
    audit(host)

    Player(server, **staged["seats"][1]).send(staged["id"], {"type": "draw"}).raise_for_status()
    expect(host.locator("#absent button")).to_have_count(0)
    expect(host.locator("#seating")).to_be_hidden()


def test_left_alone_with_bots_the_host_may_set_their_speed(table, server):
    [host] = table(["Ana", "Ben", None], ["R1 R2 R3", "G8 G9", "B1 B2"], pages=1)
    open_pane(host, "about")
    expect(host.get_by_label("Speed of bots")).to_be_hidden()
    let_a_long_time_pass(server, host)
    button(host, "Give Ben\N{RIGHT SINGLE QUOTATION MARK}s seat to a bot").click()
    with host.expect_response("**/bot-speed/") as answer:
        host.get_by_label("Speed of bots").select_option("instant")
    assert answer.value.ok


def test_a_stranger_who_comes_between_two_matches_is_taken_to_the_next(table, visitor):
    ana, _ben = table(["Ana", "Ben"], ["R1", "G7 G8"], rules={"target": 0})
    link = invitation_at(ana)
    play(ana, "R1")
    expect(button(ana, "Rematch")).to_be_visible()
    late = visitor(link, PHONE)
    expect(late.get_by_role("heading", level=1)).to_have_text("That match has ended")
    audit(late)

    button(ana, "Rematch").click()
    expect(late.get_by_text("Ask the host to make room")).to_be_visible()
    button(ana, "Add a seat").click()
    expect(button(late, "Take a seat")).to_be_visible()
    late.get_by_label("Your name").fill("Eve")
    button(late, "Take a seat").click()
    expect(ana.locator(".seat-list strong")).to_have_text(["Ana", "Ben", "Eve"])


def test_a_tv_follows_two_phones_through_a_rematch_of_another_edition(table):
    ana, ben = table(["Ana", "Ben"], ["R1", "G7 G8"], size=PHONE, rules={"target": 0})
    code = invitation_at(ana).split("/")[-2]
    # In the browser of someone who is seated.
    tv = ben.context.new_page()
    tv.set_viewport_size(TV)
    tv.goto("/tv")
    tv.keyboard.type(code.lower() + "\n")
    expect(count_at(tv, 1)).to_have_text("2")
    expect(tv.locator(".invitation .code")).to_have_text(f"{code[:3]} {code[3:]}")
    faces = tv.locator("wc-card[card]").evaluate_all("cards => cards.map(one => one.getAttribute('card'))")
    assert set(faces) == {"R5"}
    audit(tv)

    ana.get_by_label("Only my hand").check()
    ana.reload()
    expect(ana.locator(".rail.far")).to_be_hidden()
    expect(ana.locator(".discard")).to_be_in_viewport()
    audit(ana)
    open_pane(ben, "chat")
    reaction = ben.locator(".reactions button").first
    reaction.click()
    expect(tv.get_by_text(reaction.inner_text())).to_be_attached()
    play(ana, "R1")
    expect(tv.locator("#sheet-title")).to_contain_text("Ana")

    button(ana, "Change the game").click()
    ana.get_by_role("link", name="Flip").click()
    expect(ana.locator("#box-flip")).to_have_attribute("aria-current", "true")
    button(ana, "Save the changes").click()
    expect(ben.locator(".invitation-card")).to_have_attribute("hidden", "")
    button(ben, "Join the rematch").click()
    expect(ben.locator(".differences")).to_contain_text("The game is now Flip.")
    expect(ben.locator(".tally li").first).to_contain_text("Ana")
    expect(tv.locator(".differences")).to_contain_text("The game is now Flip.")
    expect(tv.locator(".tally h2")).to_have_text("Wins after 1 match")
    audit(tv)
    audit(ben)

    button(ana, "Start the match").click()
    expect(tv.locator(".table[data-phase=playing]")).to_be_visible()
    expect(ana.locator(".table.hand-only wc-hand button").first).to_be_visible()
    expect(tv.locator("wc-hand button, .seen-backs")).to_have_count(0)
    ben.wait_for_selector(".table[data-seq]")
    resign(ben)
    for page in (ana, tv):
        expect(page.locator(".tally h2")).to_have_text("Wins after 2 matches")
