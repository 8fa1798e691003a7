import re
from unittest.mock import patch

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from redis import RedisError

from games.chat import actions as chat
from games.engine.commands import Resign
from games.matches import log
from games.matches.live import presence
from games.matches.lobby import creating, rematches
from games.matches.models import Event, Snapshot
from games.matches.queries.access import viewer_of
from games.notifications import inbox, wording
from games.online import attendance
from games.ranking import queue, tasks
from games.ranking.models import Departure, Pool, Rating
from tests.admin.conftest import Staff, history_of
from tests.support.factories import (
    UserFactory,
    dealt_match,
    fresh,
    state_of,
    submit,
    table_settings,
    waiting_match,
)
from tests.support.ranked import beat
from wildcall import tasks as site_tasks

HANDS = ["R1 Y7 YS", "W4 G7 GS"]


def told(site, player):
    site.run_for(seconds=25)
    return [wording.headline(notice) for notice in inbox.with_matches(player)]


def test_aborting_goes_through_the_log_into_the_history_and_to_the_players(moderator, site, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    moderator.act("abort", match)
    assert (fresh(match).status, log.read(match.id)[-1].event.reason) == ("aborted", "moderator")
    assert "This match is over" in moderator.act("abort", match)
    assert history_of(match) == ["Aborted. Because."]
    assert told(site, ben) == ["A moderator stopped your match against ana"]


def test_a_table_that_has_not_started_can_be_closed(moderator, site, ana):
    moderator.act("abort", match := waiting_match(ana))
    assert (fresh(match).status, fresh(match).code) == ("aborted", None)
    assert told(site, ana) == ["A moderator closed your table before it started"]


def test_a_moderator_who_was_sent_away_cannot_get_back_to_a_waiting_table(moderator, ana):
    match = waiting_match(ana)
    match.admissions.create(player=moderator.user, barred=True)
    assert "not started" in moderator.act("watch", match)
    assert match.admissions.get().barred


def test_the_words_on_cards_can_be_erased(moderator, ana):
    match = waiting_match(ana, rules={"custom_cards": [{"effect": "none", "text": "rude"}]})
    moderator.act("erase_card_text", match)
    assert fresh(match).options["custom_cards"] == [{"effect": "none"}]
    assert history_of(match) == ["Words on cards erased. Because."]


def test_erased_words_go_from_a_rematch_too_and_other_words_stay(moderator, ana):
    rude, kind = ({"custom_cards": [{"effect": "none", "text": text}]} for text in ("rude", "kind"))
    match = creating.create_match(ana, table_settings(rules=rude), [creating.bot_seat("normal")])
    submit(fresh(match), ana, Resign())
    rematch, other = rematches.offer_or_accept(match.id, ana), waiting_match(ana, rules=kind)
    moderator.act("erase_card_text", match)
    assert [fresh(each).rules.custom_cards[0].text for each in (match, rematch, other)] == ["", "", "kind"]


def test_extending_a_clock(moderator, site, clock, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    moderator.act("extend_clock", match, minutes=2)
    assert clock.until_due(match) == 150
    assert history_of(match) == ["Clock extended by 2 min. Because."]
    assert told(site, ana) == ["A moderator put more time on the clock in your match against ben"]
    assert "No clock" in moderator.act("extend_clock", dealt_match([ana, None], HANDS), minutes=2)


def test_annulling_corrects_the_ratings_once(moderator, site, duel, ana, ben):
    match = beat(duel, ana, ben)
    moderator.act("annul", match)
    tasks.correct_ratings()
    assert (state_of(match).annulled, Rating.objects.count()) == (True, 0)
    assert told(site, ana) == ["A moderator annulled the result of your match against ben"]
    for unfit in (match, dealt_match([ana, ben], HANDS)):
        assert "only once" in moderator.act("annul", unfit)
    assert history_of(match) == ["Result annulled. Because."]


def test_matches_are_found_by_status_player_id_and_date(moderator, clock, ana, ben):
    def found(query):
        return list(moderator.get(f"/admin/matches/match/?{query}").context["cl"].result_list)

    first = waiting_match(ana)
    clock.advance(24 * 3600)
    second = dealt_match([ben, None], HANDS)
    assert found("status__exact=waiting") == found("q=ANA") == found("q=2030-01-01") == [first]
    assert found(f"q={second.id.upper()}") == [second]
    assert found("q=9999-12-31") == []


def every_page(staff):
    """Follow every link of the admin."""
    pages, waiting = {}, {"/admin/"}
    while waiting:
        path = waiting.pop()
        pages[path] = staff.get(path, follow=True)
        waiting |= set(re.findall(r'href="(/admin/[^"?#]*)', pages[path].text)) - {*pages, "/admin/logout/"}
    return pages


@pytest.mark.slow
@pytest.mark.parametrize("who", ["host", "moderator"])
def test_no_admin_page_breaks_or_shows_a_running_matchs_hands_or_seed(request, who, duel, ana, ben):
    staff, match = request.getfixturevalue(who), dealt_match([ana, ben], HANDS)
    chat.say(viewer_of(match.id, ben), "Hello")
    chat.report(viewer_of(match.id, ana), "ben", "")
    Departure.objects.create(player=ana, match=beat(duel, ana, ben))
    pages = every_page(staff)
    assert {page.status_code for page in pages.values()} == {200}
    assert "card turned up" in pages[f"/admin/matches/match/{match.id}/events/"].text

    staff.post("/admin/matches/match/", {"action": "watch", "_selected_action": match.id})
    timeline = staff.get(f"/api/v1/matches/{match.id}/timeline/")
    assert (timeline.status_code, history_of(match)) == (200, ["Came in as a spectator."])
    shown = timeline.text + "".join(page.text for page in pages.values())
    assert not re.search(rf"\b({'|'.join(' '.join(HANDS).split())})\b|{state_of(match).seed}", shown)

    submit(match, ana, Resign())
    assert "W4, G7, GS" in staff.get(f"/admin/matches/match/{match.id}/events/").text


def test_not_even_a_superuser_can_edit_or_delete_a_match_or_reach_its_rows(host, ana, ben):
    match = dealt_match([ana, ben], HANDS)
    assert not any(map(admin.site.is_registered, (Event, Snapshot)))
    for path in (
        f"matches/match/{match.id}/change/",
        f"matches/match/{match.id}/delete/",
        f"accounts/user/{ana.pk}/delete/",
    ):
        assert host.post(f"/admin/{path}", {"post": "yes"}).status_code == 403
    # A filter on a related table would answer yes or no about a hand.
    assert host.get("/admin/matches/match/?events__data__icontains=W4").status_code == 400


def test_staff_with_no_permissions_see_no_log(ana, ben):
    match = dealt_match([ana, ben], HANDS)
    assert (
        Staff(UserFactory(is_staff=True)).get(f"/admin/matches/match/{match.id}/events/").status_code == 403
    )


def test_the_list_of_matches_never_reads_the_events_or_grows_in_queries(moderator, ana, ben):
    counts = set()
    for _ in range(3):
        dealt_match([ana, ben], HANDS)
        with CaptureQueriesContext(connection) as queries:
            moderator.get("/admin/matches/match/")
        counts.add(len(queries))
        assert "matches_event" not in str(queries.captured_queries)
    assert len(counts) == 1


def test_people_are_online_on_any_page_and_count_once(moderator, ana, ben):
    presence.renew(presence.Socket(viewer_of(dealt_match([ana, ben], HANDS).id, ana), "table", looking=True))
    pages = {"home": ana.pk, "friends": ben.pk, "tables": None}
    attendance.renew([attendance.Socket(page, player, visitor="") for page, player in pages.items()])
    vitals = moderator.get("/admin/").context["vitals"]
    assert (vitals.players_online, vitals.sockets) == (2, 4)


def test_the_front_page_shows_how_the_site_is_doing(moderator, clock, duel, ana, ben, cy):
    match = dealt_match([ana, ben], HANDS)
    site_tasks.answer("play")
    clock.advance(36)
    for tab in ("one", "two"):
        presence.renew(presence.Socket(viewer_of(match.id, ana), tab, looking=True))
    queue.join(duel, cy)
    page = moderator.get("/admin/")
    vitals = page.context["vitals"]
    assert (vitals.players_online, vitals.matches_running, vitals.overdue_deadlines) == (1, 1, 1)
    assert vitals.waiting_by_pool == {"duel": 1, "table": 0, "daily": 0}
    assert re.findall(r"Worker: (\w+)</dt>\s*<dd>(\w+)", page.text)[:2] == [
        ("play", "Well"),
        ("chores", "Silent"),
    ]


def test_a_pool_is_edited_and_a_bad_edit_explained(host, duel):
    form = {"name": "Duel", "seats": 2, "pace": "live", "turn_seconds": 20, "beta": 300, "is_open": "on"}
    path = f"/admin/ranking/pool/{duel.pk}/change/"
    assert "unknown field" in host.post(path, form | {"options": '{"goal": 1}'}).text
    host.post(path, form | {"options": '{"target": 100}'})
    duel.refresh_from_db()
    assert (duel.turn_seconds, duel.rules.target) == (20, 100)


def test_a_pool_is_made_of_any_edition_and_keeps_it_once_played(host, ana, ben):
    form = {"slug": "dos", "name": "Dos", "edition": "dos", "pace": "live", "turn_seconds": 30, "beta": 400}
    form |= {"seats": 2, "options": "{}", "is_open": "on"}
    add = "/admin/ranking/pool/add/"
    assert "Dos is for 2 to 4 seats." in host.post(add, form | {"seats": 5}).text
    assert "does not take the option" in host.post(add, form | {"options": '{"jump_in": true}'}).text
    assert "names another edition" in host.post(add, form | {"options": '{"edition": "flip"}'}).text
    host.post(add, form)
    pool = Pool.objects.get(slug="dos")
    match = beat(pool, ana, ben)
    assert (match.rules.edition, match.rules.target) == ("dos", 200)
    assert (
        "add a new pool"
        in host.post(f"/admin/ranking/pool/{pool.pk}/change/", form | {"edition": "flip"}).text
    )

    classic = dealt_match([ana, ben], HANDS)
    listed = host.get("/admin/matches/match/?edition=dos").text
    assert (match.id in listed, classic.id in listed) == (True, False)


def test_a_moderator_cannot_rule_on_their_own_case(moderator, duel, ana):
    lost, running = beat(duel, ana, moderator.user), dealt_match([moderator.user, ana], HANDS)
    report = chat.report(viewer_of(running.id, ana), moderator.user.username, "")
    for action, row in [
        ("annul", lost),
        ("abort", running),
        ("extend_clock", running),
        ("erase_card_text", running),
        ("mark_handled", report),
    ]:
        assert "This concerns you" in moderator.act(action, row, minutes=1)
    departure = Departure.objects.create(player=moderator.user, match=lost)
    assert (
        moderator.post(f"/admin/ranking/departure/{departure.pk}/delete/", {"post": "yes"}).status_code == 403
    )


def test_the_front_page_still_shows_when_redis_is_down(moderator):
    with patch.object(site_tasks, "cache", **{"get.side_effect": RedisError}):
        assert moderator.get("/admin/").text.count("Silent") == 5
