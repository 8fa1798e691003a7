"""What a host, a clock or the queue does to someone. A moderator's part is in ``tests/admin``."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import guests
from games.engine.commands import Play, Resign, TakeSeat
from games.matches.changes import Change, tell
from games.matches.live import presence
from games.matches.lobby import creating, hosting, seating
from games.matches.queries.access import viewer_of
from games.matches.tasks import run_due
from games.notifications import inbox, push, wording
from games.notifications.phrases import PHRASES
from games.ranking import queue
from games.ranking import tasks as ranking_tasks
from games.ranking.models import Pool
from tests.notifications.conftest import give_address, subject_of
from tests.support.factories import (
    GuestFactory,
    PoolFactory,
    UserFactory,
    daily_match,
    dealt_match,
    fresh,
    state_of,
    submit,
    table_settings,
    waiting_match,
)
from tests.support.news import changes_shown_to, logged_in, news_on_pages
from tests.support.ranked import ranked_match

HANDS = ["R1 R2 R3 R4 R6", "R7 R8"]


@pytest.fixture
def lobby(clock, ana, ben):
    match = waiting_match(ana, open_seats=2)
    seating.join(match.id, ben)
    return match


def remove(match, player):
    hosting.remove(match.id, fresh(match).host, str(fresh(match).seat_of(player).pk))


def run_until(clock, match, is_done):
    while not is_done(state_of(match)):
        clock.run_next(match)


@pytest.mark.slow
@pytest.mark.parametrize("change", Change)
def test_every_change_says_what_happened_and_what_to_do_and_leads_to_a_page(change, clock, ana, ben):
    until = timezone.now() + timedelta(hours=2) if "%(wait)s" in PHRASES[change].advice else None
    tell([ben], change, dealt_match([ana, ben], HANDS), until=until)
    notice = inbox.unread_changes(ben).get()
    for words in (wording.headline(notice), wording.detail(notice)):
        assert len(words.split()) > 3
        assert "%" not in words
    assert logged_in(ben).get(wording.path(notice)).status_code == 200


def test_news_stays_on_every_page_until_its_own_reader_dismisses_it(lobby, ana, ben):
    seating.leave(lobby.id, ana)
    client = logged_in(ben)
    client.get(f"/m/{lobby.id}/")
    [piece] = client.get("/").context["news"]
    logged_in(ana).post(f"/notifications/{piece['id']}/read/")
    assert changes_shown_to(ben) == ["made_host"]
    client.post(f"/notifications/{piece['id']}/read/")
    assert changes_shown_to(ben) == []
    assert "You are now the host" in client.get("/notifications/").text


def test_a_table_shows_only_news_of_itself_or_of_the_account(lobby, ana, ben):
    remove(lobby, ben)
    tell([ben], Change.UNMUTED)
    news = logged_in(ben).get(f"/m/{dealt_match([ana, ben], HANDS).id}/news/").json()["news"]
    assert [piece["headline"] for piece in news] == ["A moderator ended your mute"]


def test_someone_removed_is_told_so_under_the_old_codes_and_a_stranger_is_not(lobby, ben, cy):
    remove(lobby, ben)
    for player, is_told in [(ben, True), (cy, False)]:
        page, answer = (logged_in(player).get(f"{root}{lobby.id}/") for root in ("/m/", "/api/v1/matches/"))
        assert (page.status_code, answer.status_code, answer.json()["error"]["code"]) == (
            404,
            404,
            "not_found",
        )
        assert ("The host removed you" in page.text) == ("The host removed you" in answer.text) == is_told
        assert ("No such match" in page.text) != is_told
    fragment = logged_in(ben).get(f"/m/{lobby.id}/", headers={"HX-Request": "true"})
    assert fragment["HX-Redirect"] == f"/m/{lobby.id}/"


def test_only_the_latest_word_on_a_seat_is_shown(lobby, ana, ben):
    remove(lobby, ben)
    assert changes_shown_to(ben) == ["removed"]
    for _ in range(2):
        hosting.let_back_in(lobby.id, ana, "ben")
    assert (changes_shown_to(ben), ben.notices.count()) == (["let_back_in"], 2)
    seating.join(lobby.id, ben)
    assert changes_shown_to(ben) == []


@pytest.mark.parametrize("how", ["withdrawn", "started", "deserted"])
def test_an_invitation_that_ends_unanswered(how, ana, ben):
    seats = [creating.invited_seat(ana, "ben"), creating.bot_seat("normal")]
    match = creating.create_match(ana, table_settings(), seats)
    if how == "withdrawn":
        remove(match, ben)
    else:
        (hosting.start if how == "started" else seating.leave)(match.id, ana)
    assert (changes_shown_to(ana), changes_shown_to(ben)) == ([], ["uninvited"])
    assert "is no longer open" in logged_in(ben).get(f"/m/{match.id}/", follow=True).text


def test_nobody_is_told_of_their_own_doing(lobby, ana, ben):
    seating.leave(lobby.id, ben)
    remove(lobby, ana)
    submit(dealt_match([ana, ben], HANDS), ana, Resign())
    seating.drop(viewer_of(dealt_match([ana, None], HANDS).id, ana))
    assert changes_shown_to(ana) == changes_shown_to(ben) == []


def test_both_hosts_are_told_of_a_handover_until_the_match_starts(lobby, clock, ana, ben):
    clock.advance(clock.until_due(lobby))
    presence.renew(presence.Socket(viewer_of(lobby.id, ben), "a socket", looking=True))
    clock.run_next(lobby)
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["replaced_as_host"], ["made_host"])
    hosting.start(lobby.id, ben)
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["started_while_away"], [])


def test_whoever_is_away_when_the_host_starts_is_called_until_they_come(lobby, ana, ben, cy):
    seating.join(lobby.id, cy)
    presence.renew(presence.Socket(viewer_of(lobby.id, cy), "a socket", looking=True))
    hosting.start(lobby.id, ana)
    assert [changes_shown_to(player) for player in (ana, ben, cy)] == [[], ["started_while_away"], []]
    logged_in(ben).get(f"/m/{lobby.id}/")
    assert changes_shown_to(ben) == []


def test_everyone_at_a_table_that_expires_is_told(lobby, clock, ana, ben, cy):
    hosting.invite(lobby.id, ana, "cy")
    clock.advance(3 * 3600)
    run_due(lobby.id)
    assert [changes_shown_to(player) for player in (ana, ben, cy)] == [["table_expired"]] * 3


def test_a_stand_in_is_news_until_the_seat_is_taken_back_and_a_live_one_is_not_mailed(site, smtp, ana, ben):
    give_address(ben)
    match = dealt_match([ana, ben], HANDS, turn_seconds=600)
    for card in ("R1", "R2", "R3"):
        submit(match, ana, Play(card))
        site.run_for(seconds=601)
    site.run_for(minutes=6)
    [news] = news_on_pages(ben)
    assert "your time ran out three times in a row. You can take your seat back" in news
    assert smtp.received == []
    submit(match, ben, TakeSeat())
    assert changes_shown_to(ben) == []


def test_a_turn_missed_over_days_is_told_once_on_each_channel(site, smtp, pushes, ana, ben):
    match = daily_match([ana, ben], HANDS)
    submit(match, ana, Play("R1"))
    site.run_for(hours=23)
    give_address(ben)
    push.subscribe(ben, **pushes.new_browser("ben"))
    site.run_for(hours=2)
    [(_, mail)], [(*_, pushed)] = smtp.received, pushes.received
    assert subject_of(mail) == pushed["title"] == "Your time ran out against ana"
    assert pushed["body"] in mail.get_content()
    assert changes_shown_to(ben) == ["turn_missed"]


def test_a_match_that_everyone_left_is_told_as_abandoned(clock, ana, ben):
    match = dealt_match([ana, ben], ["G1 G2 G3 G4 G6", "B1 B2 B3 B4 B6"])
    run_until(clock, match, lambda state: state.is_over)
    assert [changes_shown_to(player)[-1] for player in (ana, ben)] == ["abandoned"] * 2


def test_a_forfeit_on_time_is_told_to_whoever_forfeited(clock, duel, ana, ben):
    match = ranked_match(duel, ana, ben)
    for player in (ana, ben):
        viewer_of(match.id, player)
    run_until(clock, match, lambda state: state.is_over)
    told = [changes_shown_to(seat.player) for seat in match.seats.all()]
    assert told == [["forfeited"] if seat in state_of(match).forfeits else [] for seat in (0, 1)]


def test_a_live_no_show_and_the_others_are_told_that_it_was_called_off(clock, duel, ana, ben):
    match = ranked_match(duel, ana, ben)
    viewer_of(match.id, ana)
    run_until(clock, match, lambda state: state.is_over)
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["called_off"], ["no_show"])


@pytest.mark.parametrize(
    ("seconds", "left"), [(0, "5\xa0minutes"), (1, "5\xa0minutes"), (299, "1\xa0minute")]
)
def test_a_queue_ban_is_as_long_wherever_it_is_read(clock, ana, seconds, left):
    pool, client = PoolFactory(seats=3), logged_in(ana)
    for _ in range(2):
        submit(ranked_match(pool, ana, UserFactory(), UserFactory()), ana, Resign())
    clock.advance(seconds)
    refusal = client.post(f"/api/v1/pools/{pool.slug}/ticket/").json()["error"]["message"]
    for words in (refusal, client.get("/ranked/").text, *news_on_pages(ana)):
        assert f"You can queue again in {left}." in words
    assert changes_shown_to(ana) == ["queue_banned"]


def test_whoever_waits_in_a_pool_that_closes_is_told_but_not_whose_ticket_lapsed(clock, duel, ana, ben):
    queue.join(Pool.objects.get(slug="daily"), ana)
    queue.join(duel, ben)
    clock.advance(60)
    Pool.objects.filter(slug="daily").update(is_open=False)
    for _ in range(2):
        ranking_tasks.make_matches()
    assert (changes_shown_to(ana), changes_shown_to(ben)) == (["pool_closed"], [])


def test_the_api_lists_news_of_no_match_only_to_programs_that_ask_for_it(lobby, ben):
    remove(lobby, ben)
    tell([ben], Change.UNMUTED)

    def listed(query):
        rows = logged_in(ben).get(f"/api/v1/me/notifications/{query}").json()["results"]
        return {(row["kind"], row["change"], row["match"]) for row in rows}

    assert listed("") == {("table", "removed", lobby.id)}
    assert listed("?all=true") - listed("") == {("moderated", "unmuted", None)}


def test_a_guests_news_follows_them_into_an_account(lobby, cy):
    seating.join(lobby.id, guest := GuestFactory())
    remove(lobby, guest)
    for player in (guest, cy):
        tell([player], Change.REPORT_HANDLED)
    guests.claim(guest, cy)
    assert changes_shown_to(cy) == ["removed", "report_handled", "report_handled"]
