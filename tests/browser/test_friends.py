from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, hear_from
from tests.support.server import wait_for


def test_two_people_become_friends_and_an_invitation_finds_one_at_another_table(visitor, server):
    host, friend = server.player(), server.player()
    page, phone = visitor("/friends/", session=host.session), visitor("/rules/", PHONE, friend.session)
    page.get_by_role("searchbox").fill(f"  {friend.name[1:].upper()} ")
    page.locator("#found li", has_text=friend.name).get_by_role("button", name="Add friend").click()
    expect(phone.locator("#request-count")).to_have_text("1")
    phone.get_by_role("link", name="Friends").click()
    phone.get_by_role("button", name="Accept").click()
    row = page.locator("#friends li", has_text=friend.name)
    expect(row).to_contain_text("Online")

    practice = friend.create({"bot": "easy"}, public=True)
    phone.goto(f"/m/{practice}/")
    expect(row.get_by_role("link", name="Watch")).to_have_attribute("href", f"/m/{practice}/")
    audit(page)

    card = phone.locator(".invitation-card")
    row.get_by_role("button", name="Invite").click()
    expect(card).to_contain_text(f"{host.name} invites you to play")
    audit(phone)
    card.get_by_role("button", name="Decline").click()
    expect(card).to_have_count(0)
    expect(page.locator("#news")).to_contain_text("is not coming")

    # From the lobby, and withdrawn.
    page.get_by_role("button", name=f"Invite {friend.name}").click()
    expect(card).to_be_visible()
    page.get_by_role("button", name=f"Remove {friend.name}").click()
    expect(card).to_have_count(0)

    # The host wanders off, and is brought back for the start.
    other = server.player()
    lobby = host.create({"player": other.name})
    page.goto(f"/m/{lobby}/")
    page.get_by_role("link", name="Friends").click()
    page.wait_for_url("**/friends/")
    other.http.post(f"matches/{lobby}/join/").raise_for_status()
    page.wait_for_url(f"**/m/{lobby}/")

    challenge = host.create({"player": friend.name}, pool="daily")
    expect(card).to_contain_text("It counts in full")
    card.get_by_role("button", name="Accept, for a rating").click()
    phone.wait_for_url(f"**/m/{challenge}/")
    assert host.match(challenge)["status"] == "playing"


def test_the_result_adds_an_opponent_as_a_friend(visitor, server):
    host, guest = server.player(), server.player()
    match_id = host.create({"player": guest.name})
    guest.http.post(f"matches/{match_id}/join/").raise_for_status()
    guest.send(match_id, {"type": "resign"}).raise_for_status()
    first, second = (visitor(f"/m/{match_id}/", session=player.session) for player in (host, guest))
    # The request comes while the second's list is still on its way.
    held = []
    second.route("**/people/", lambda route: held.append((route, route.fetch())), times=1)
    second.reload()
    wait_for(lambda: hear_from(second) or held)
    first.locator("#befriend").get_by_role("button", name="Add").click()
    wait_for(lambda: host.name in guest.http.get("me/friends/").text)
    [(route, older)] = held
    route.fulfill(response=older)
    second.locator("#befriend").get_by_role("button", name="Accept").click()
    expect(first.locator("#befriend")).to_contain_text("are friends")


def test_a_profiles_question_outlasts_news_and_a_tap_beside_it_presses_nothing(visitor, server):
    player, other = server.player(), server.player()
    page = visitor(f"/players/{other.name}/", PHONE, player.session, has_touch=True)
    home = page.get_by_role("link", name="Wildcall home").bounding_box()
    more, block = (
        page.get_by_role("button", name="More"),
        page.get_by_role("button", name="Block", exact=True),
    )
    more.click()
    other.http.put(f"me/friends/{player.name}/").raise_for_status()
    expect(page.locator("#request-count")).to_have_text("1")
    audit(page)
    expect(block).to_be_visible()

    page.touchscreen.tap(home["x"] + 5, home["y"] + 5)
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Accept as a friend")).to_be_visible()
    more.click()
    block.click()
    expect(page.get_by_role("button", name="Unblock")).to_be_visible()
    assert other.http.get("me/friends/").json()["results"] == []
