"""A table at which people speak different languages."""

from playwright.sync_api import expect

from tests.browser.playing import PHONE, card, play
from tests.languages.conftest import said_in

NO_MATCH = "That card matches neither the color nor the top card."


def test_two_people_at_one_table_each_have_their_own_language(visitor, server):
    staged = server.stage(names=["Ana", "Ben"], hands=["R1 R2 G3", "G7 G8 B9"], turn_seconds=0)
    ana, ben = (
        visitor(f"/m/{staged['id']}/", PHONE, keys["session"], locale=locale)
        for keys, locale in zip(staged["seats"], ["es-MX", "en-GB"], strict=True)
    )
    ben.wait_for_selector(".table[data-seq]")
    assert card(ben, "G7").get_attribute("aria-label") == "Green 7"
    ben.locator(".drawer-buttons [data-opens=about]").click()
    ben.get_by_role("link", name="Language").click()
    ben.get_by_role("button", name="Deutsch").click()
    for page in (ana, ben):
        page.wait_for_selector(".table[data-seq]")
    assert card(ben, "G7").get_attribute("aria-label") == "Grün 7"

    play(ana, "G3")
    expect(ana.locator("#toast")).to_have_text(said_in("es", NO_MATCH))
    play(ana, "R1")
    expect(ben.locator("#narrator")).to_contain_text("Ana spielt Rot 1.")
    expect(ana.locator("#narrator")).to_contain_text("Jugaste")
    play(ben, "G7")
    expect(ben.locator("#toast")).to_have_text(said_in("de", NO_MATCH))
