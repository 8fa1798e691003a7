"""Speech at the seats, movement, and the moment of winning."""

import struct
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accessibility import audit
from tests.browser.playing import PHONE, button, keep_what_is_shown, open_pane, play, say

CAN_SHARE_FILES = """() => {
  navigator.canShare = () => true;
  navigator.share = ({ files }) => (window.shared = files[0].type);
}"""
NOTE_WHAT_MOVES = """() => {
  const animate = Element.prototype.animate;
  window.moved = new Set();
  Element.prototype.animate = function (...how) {
    const animation = animate.apply(this, how);
    for (const frame of animation.effect.getKeyframes()) for (const name in frame) moved.add(name);
    return animation;
  };
}"""


def test_what_is_said_shows_at_the_seat_as_text_until_it_is_deleted_or_muted(table, moderate):
    speaker, listener = table(["Heron", "Otter"], ["R1", "G3"], size=PHONE)
    keep_what_is_shown(listener)
    bubble = listener.locator(".bubble[data-seat='0']")
    open_pane(speaker, "chat")
    say(speaker, words := "<b>Rude</b> " + "and long " * 15)
    expect(bubble).to_have_text(words)
    expect(bubble).to_be_in_viewport(ratio=1)
    [rude] = speaker.request.get(f"/api/v1/matches/{speaker.url.split('/')[-2]}/chat/").json()["results"]
    moderate("delete_selected", "chat/message", rude["id"])
    expect(bubble).to_have_count(0)

    button(speaker, "Wow!").click()
    expect(bubble).to_have_text("Wow!")
    open_pane(listener, "chat")
    button(listener, "Heron").click()
    listener.get_by_label("Mute", exact=True).check()
    expect(bubble).to_have_count(0)
    button(speaker, "Wow!").click()
    expect(listener.locator(".chat-log li")).to_have_count(2)
    expect(bubble).to_have_count(0)


def test_a_win_has_a_podium_highlights_a_picture_and_for_the_winner_confetti(table):
    winner, loser = table(["小明", "Otter"], ["W4", "G3 G4"], rules={"target": 0}, motion="no-preference")
    for page in (winner, loser):
        keep_what_is_shown(page)
        page.evaluate(NOTE_WHAT_MOVES)
    fetched = winner.evaluate("performance.getEntriesByType('resource').map((got) => got.name).join()")
    assert not any(name in fetched for name in ("podium", "result", "highlights", "confetti"))
    play(winner, "W4")
    button(winner, "Red").click()

    expect(loser.locator(".stamp.amount")).to_have_text("+4")
    expect(loser.locator(".podium [data-place='1'] bdi")).to_have_text("小明")
    expect(loser.locator(".highlights li")).to_have_text(["Biggest penalty Otter had to take 4 cards."])
    expect(winner.locator(".confetti")).to_have_count(1)
    expect(loser.locator(".confetti")).to_have_count(0)
    of_any_frame = {"offset", "computedOffset", "easing", "composite"}
    assert set(winner.evaluate("[...moved]")) - of_any_frame <= {"transform", "opacity"}

    with winner.expect_download() as download:
        button(winner, "Share").click()
    assert struct.unpack(">3s12xII", Path(download.value.path()).read_bytes()[1:24]) == (b"PNG", 1200, 630)
    loser.evaluate(CAN_SHARE_FILES)
    button(loser, "Share").click()
    loser.wait_for_function("() => window.shared === 'image/png'")

    loser.emulate_media(reduced_motion="reduce")
    audit(loser)
