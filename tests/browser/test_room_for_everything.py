"""What has to be whole and in view on a small phone."""

from itertools import combinations

from playwright.sync_api import expect

from accounts.names import MAX_LENGTH
from tests.browser.playing import PHONE, PHONE_ON_ITS_SIDE, overlap, play

WIDEST_NAME = "W" * MAX_LENGTH


def test_play_is_on_the_first_screen_in_every_language(visitor, server):
    [keys, _] = server.stage(names=["Heron", "Otter"], hands=["R1", "G1"], turn_seconds=0)["seats"]
    newcomer, awaited = visitor("/language/", PHONE), visitor("/", PHONE, keys["session"])
    codes = newcomer.locator("button[lang]").evaluate_all("all => all.map(one => one.lang)")
    assert "de" in codes
    for page, above in ((newcomer, "#tutorial-offer"), (awaited, ".notice.heading")):
        for code in codes:
            page.goto("/language/")
            page.locator(f"button[lang={code}]").click()
            expect(page.locator(above)).to_be_visible()
            expect(page.locator("#against-bots button")).to_be_in_viewport(ratio=1)


def test_catch_shows_all_its_words_beside_the_widest_name(table):
    scene = {"rules": {"target": 0}, "pace": "daily", "turn_seconds": 86400}
    forgetful, catcher = table([WIDEST_NAME, "Otter"], ["R1 R2", "R3 R4"], size=PHONE, **scene)
    play(forgetful, "R1")
    catch = catcher.locator("#catch")
    expect(catch).to_be_in_viewport(ratio=1)
    assert catch.evaluate("one => one.scrollWidth <= one.clientWidth && one.scrollHeight <= one.clientHeight")


def test_a_double_click_selects_words_in_a_pane_and_nowhere_else_at_a_table(table):
    [page] = table(["Heron", "Otter"], ["R1 R2 R3", "R3 R4"], pages=1)
    for part in ("#uno", "#sort", ".prompt", "wc-seat .name", "wc-hand", ".progress"):
        page.locator(part).first.dblclick(force=True)
        assert page.evaluate("getSelection().toString()") == "", part
    page.locator(".tabs [data-opens=about]").click()
    page.locator(".hash").dblclick()
    assert page.evaluate("getSelection().toString()") == page.locator(".hash").inner_text()


def test_nothing_overlaps_on_a_full_lobbys_big_screen(visitor, server):
    host = server.player(username=WIDEST_NAME)
    rules = {"jump_in": True, "seven_zero": True, "stacking": "same"}
    match_id = host.create(*[{"bot": "easy"}] * 8, {"open": True}, rules=rules)
    page = visitor(f"/m/{match_id}/screen/", PHONE, host.session)
    parts = page.locator(".gathering :is(.lid, h1, .rules-at-a-glance, .gathered li, footer)")
    expect(parts).to_have_count(14)
    for size in (PHONE, PHONE_ON_ITS_SIDE):
        page.set_viewport_size(size)
        boxes = parts.evaluate_all("all => all.map(one => one.getBoundingClientRect().toJSON())")
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert page.locator(".gathering").evaluate("one => one.scrollWidth <= one.clientWidth")


def test_every_big_screen_shows_its_code_and_whole_names_on_a_phone(visitor, server):
    host = server.player()
    where = {
        "pk": host.http.post("tournaments/", json={"name": "Autumn Cup", "turn_seconds": 600}).json()["id"]
    }
    server.backstage("enter_guests", tournament_id=where["pk"], count=4)
    host.http.post(f"tournaments/{where['pk']}/start/").raise_for_status()
    [key] = server.backstage("values", model="tournaments.Tournament", where=where, field="screen_key")
    lobby, playing = host.create({"open": True}), host.create({"bot": "easy"})
    for path in (f"/m/{lobby}/screen/", f"/m/{playing}/screen/", f"/t/screen/{key}/"):
        page = visitor(path, PHONE, host.session)
        expect(page.locator(".invitation")).to_be_in_viewport(ratio=1)
        expect(page.locator(".invitation .code")).to_be_in_viewport(ratio=1)
    names = page.locator(".marquee h1, .ranking bdi")
    assert names.evaluate_all("all => all.map(one => one.scrollWidth > one.clientWidth)") == [False] * 5
