"""Whatever is done in the admin reaches the people to whom it was done."""

import pytest
from django.contrib import admin
from django.test import Client

from accounts import tasks
from accounts.models import User
from games.chat import actions as chat
from games.matches.lobby import hosting, seating
from games.matches.queries.access import viewer_of
from games.ranking import leaving, queue
from games.ranking.models import Departure
from tests.notifications.conftest import give_address, smtp, subject_of  # noqa: F401
from tests.support.clubs import club_of
from tests.support.factories import GuestFactory, PoolFactory, dealt_match, waiting_match
from tests.support.news import changes_shown_to, logged_in, news_on_pages
from tests.support.ranked import beat
from tests.support.tournaments import started

HANDS = ["R1 Y7 YS", "W4 G7 GS"]
WORDS = {"custom_cards": [{"effect": "none", "text": "rude"}]}
# Each action, with what it is done to and answered with, and what `ben` is then shown.
ACTIONS = {
    "abort": ("running", {}, "stopped your match against ana. The reason given: “100% <b>so</b>”"),
    "extend_clock": (
        "running",
        {"minutes": 1},
        "more time on the clock in your match against ana. The reason",
    ),
    "annul": ("rated", {}, "annulled the result of your match against ana. The reason"),
    "erase_card_text": ("running", {}, "erased the words on the custom cards at your table. The reason"),
    "mute": (
        "ben",
        {"hours": 1},
        "“100% <b>so</b>” You can play, but not chat",
    ),
    "unmute": ("muted", {}, "ended your mute"),
    "lift_ban": ("banned", {}, "lifted your ban"),
    "make_login_link": ("ben", {}, "made a login link for your account. The reason"),
    "mark_handled": ("report", {}, "dealt with your report"),
    "rename": ("ben", {"name": "Benedict"}, "changed your name to “Benedict”. The reason"),
    "stop": ("tournament", {}, "The reason given: “100% <b>so</b>” It has no winner"),
    "close": ("club", {}, "closed “The Garcías”. The reason"),
}


def test_no_action_is_left_out():
    offered = {name for page in admin.site._registry.values() for name in page.actions or ()}
    # A ban has tests of its own below, watching changes nothing, and a rebuild follows the logs.
    assert offered == {*ACTIONS, "ban", "watch", "rebuild", "rebuild_standings"}


@pytest.mark.slow
@pytest.mark.parametrize("action", ACTIONS)
def test_each_action_is_told_with_its_reason(action, host, duel, ana, ben):
    target, answers, words = ACTIONS[action]
    running = dealt_match([ana, ben], HANDS, rules=WORDS)
    if sanction := {"muted": "mute", "banned": "ban"}.get(target):
        host.act(sanction, ben, hours=24)
    rows = {
        "running": lambda: running,
        "rated": lambda: beat(duel, ana, ben),
        "report": lambda: chat.report(viewer_of(running.id, ben), "ana", "Rude"),
        "tournament": lambda: started([ana, ben]),
        "club": lambda: club_of(ana, ben),
    }
    host.act(action, rows.get(target, lambda: ben)(), reason="100% <b>so</b>", **answers)
    [news] = news_on_pages(ben)
    assert words in news
    listed = logged_in(ben).get("/notifications/").text
    assert "<b>so" not in listed
    assert ("This no longer applies" in listed) == bool(sanction)


def test_nobody_is_told_of_what_was_refused_or_changed_nothing(moderator, ana, ben):
    moderator.act("annul", dealt_match([ana, ben], HANDS))
    moderator.act("unmute", ben)
    moderator.act("lift_ban", ben)
    assert changes_shown_to(ben) == []


def test_closing_a_table_is_told_to_the_invited_too(moderator, ana, ben):
    hosting.invite((match := waiting_match(ana)).id, ana, "ben")
    moderator.act("abort", match)
    assert changes_shown_to(ana) == changes_shown_to(ben) == ["table_closed"]


def test_deleting_messages_tells_their_author_once(moderator, ana, ben):
    viewer = viewer_of(dealt_match([ana, ben], HANDS).id, ben)
    first, *rest = [chat.say(viewer, text).pk for text in ("One", "Two", "Three")]
    moderator.post(f"/admin/chat/message/{first}/delete/", {"post": "yes"})
    moderator.post(
        "/admin/chat/message/", {"action": "delete_selected", "_selected_action": rest, "post": "yes"}
    )
    assert not viewer.match.messages.exists()
    assert (changes_shown_to(ana), changes_shown_to(ben)) == ([], ["message_deleted"] * 2)


def test_forgiving_a_departure_tells_what_is_left_of_the_ban(moderator, duel, ana, ben):
    match = beat(duel, ana, ben)
    first, second, _ = [Departure.objects.create(player=ben, match=match) for _ in range(3)]
    moderator.post(f"/admin/ranking/departure/{first.pk}/delete/", {"post": "yes"})
    assert "You can queue again in 5\xa0minutes" in " ".join(news_on_pages(ben))
    moderator.post(f"/admin/ranking/departure/{second.pk}/delete/", {"post": "yes"})
    assert (leaving.banned_until(ben), changes_shown_to(ben)) == (None, ["departure_forgiven"])


def test_deleting_a_pool_tells_those_in_its_queue(host, ben):
    queue.join(pool := PoolFactory(seats=2), ben)
    host.post(f"/admin/ranking/pool/{pool.pk}/delete/", {"post": "yes"})
    assert changes_shown_to(ben) == ["pool_closed"]


def test_a_change_of_roles_is_told_but_not_a_form_saved_as_it_was(host, ben):
    for form in ({}, {"is_staff": "on"}):
        host.post(f"/admin/accounts/user/{ben.pk}/change/", form)
    assert changes_shown_to(ben) == ["roles_changed"]


def test_a_banned_guest_is_told_on_every_page_and_has_their_matches_afterwards(moderator, clock, ana):
    guest = GuestFactory()
    match, client = dealt_match([ana, guest], HANDS), logged_in(guest)
    moderator.act("ban", guest, hours=1, reason="<b>Rude</b>")
    for page in (client.get("/"), client.get(f"/m/{match.id}/"), client.post("/play/")):
        assert (page.status_code, "&lt;b&gt;Rude" in page.text, "2030-01-01T01:00" in page.text) == (
            403,
            True,
            True,
        )
    assert client.get("/matches/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert User.objects.filter(is_guest=True).count() == 1

    clock.advance(3600)
    tasks.lift_expired_bans()
    assert client.get(f"/m/{match.id}/").context["viewer"].seat == 1


def test_the_api_gives_a_banned_session_the_old_codes_and_the_reason(moderator, ana, ben):
    match, client = dealt_match([ana, ben], HANDS), logged_in(ben)
    moderator.act("ban", ben, hours=0, reason="Rude")
    for route, status, code in [
        (f"matches/{match.id}/", 404, "not_found"),
        ("me/", 401, "not_authenticated"),
    ]:
        answer = client.get(f"/api/v1/{route}")
        assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)
        assert "banned you: “Rude”" in answer.json()["error"]["message"]
        assert "Rude" not in Client().get(f"/api/v1/{route}").text


def test_a_banned_account_can_log_out_and_a_session_from_an_old_password_learns_nothing(moderator, ben):
    old = logged_in(ben)
    ben.set_password("plum orchard 9")
    ben.save()
    client = logged_in(ben)
    moderator.act("ban", ben, hours=0)
    assert (old.get("/").status_code, client.get("/").status_code) == (200, 403)
    assert client.get("/accounts/login/").status_code == 200
    assert client.post("/accounts/logout/", follow=True).status_code == 200


def test_a_ban_is_the_one_thing_that_a_banned_player_is_mailed(moderator, site, smtp, ana, ben):  # noqa: F811
    give_address(ben)
    moderator.act("abort", dealt_match([ana, ben], HANDS))
    moderator.act("ban", ben, hours=0, reason="Rude")
    site.run_for(minutes=10)
    [(_, mail)] = smtp.received
    assert subject_of(mail) == "A moderator banned you"
    assert "“Rude” It was given no end date." in mail.get_content()
    assert "stopped" not in mail.get_content()


def test_a_stopped_match_stays_in_my_matches_under_its_true_name(moderator, clock, duel, ana, ben):
    finished = beat(duel, ana, ben)
    clock.advance(1)
    moderator.act("abort", stopped := dealt_match([ana, ben], HANDS))
    moderator.act("abort", waiting_match(ana))
    seating.drop(viewer_of(dealt_match([ana, None], HANDS).id, ana))
    page = logged_in(ana).get("/matches/")
    assert [row.match for row in page.context["finished"]] == [stopped, finished]
    assert "Stopped by a moderator" in page.text
