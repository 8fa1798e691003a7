import re
from datetime import UTC, datetime, time

import pytest
from django.test import Client

from games.engine.commands import Draw, Play
from games.matches import sharing
from games.matches.clock import daily
from games.matches.live import presence
from games.matches.lobby import creating, hosting, seating
from games.matches.queries.access import viewer_of
from games.notifications import inbox, mail, push, tasks, wording
from games.notifications.models import Channel, Delivery, Notice, Preferences, Subscription
from tests.notifications.conftest import subject_of
from tests.support.factories import UserFactory, daily_match, dealt_match, fresh, submit, table_settings
from tests.support.refusals import refused

HANDS = ["R1 R2 G3", "R7 R8 G6"]


def on_every_channel(count):
    return {"site": count, "email": count, "push": count}


def bens_turn(ana, ben, **scene):
    """He saw the deal, and has not been back since."""
    match = daily_match([ana, ben], HANDS, **scene)
    presence.note_seen(viewer_of(match.id, ben), match.seq)
    submit(match, ana, Play("R1"))
    return match


def test_one_notice_a_turn_on_each_channel_however_much_else_happens(told, ana, ben):
    match = bens_turn(ana, ben, draw="R9")
    assert told() == on_every_channel(1)
    submit(match, ben, Draw())
    assert told() == on_every_channel(1)


def test_news_of_a_change_does_not_cancel_the_mail_about_a_turn(told, ana, ben):
    match = bens_turn(ana, ben)
    told(minutes=1)
    sharing.share(viewer_of(match.id, ana))
    told(minutes=1)
    waiting = Delivery.objects.filter(notice__player=ben, subscription=None)
    assert sorted(waiting.values_list("notice__kind", flat=True)) == ["table", "turn"]


@pytest.mark.parametrize(
    ("teams", "places", "words"),
    [
        (False, [1, 2, 3, 4], "You won"),
        (False, [1, 3, 1, 4], "You tied for first place"),
        (True, [1, 3, 1, 3], "You won"),
        (True, [1, 1, 1, 1], "You tied for first place"),
    ],
)
def test_a_first_place_is_a_win_unless_an_opponent_shares_it(ana, teams, places, words):
    players = [ana, *UserFactory.create_batch(3)]
    match = daily_match(players, ["R1", "R2", "R3", "R4"], rules={"teams": teams})
    for number, place in enumerate(places):
        match.seats.filter(number=number).update(place=place)
    notice = Notice(player=ana, match=fresh(match), kind="ended")
    assert wording.headline(notice).startswith(f"{words} against ")


def test_nothing_goes_to_someone_who_has_moved(told, ana, ben):
    match = bens_turn(ana, ben)
    assert told(minutes=1) == {"site": 1, "email": 0, "push": 1}
    submit(match, ben, Play("R7"))
    assert told() == {"site": 0, "email": 0, "push": 1}


@pytest.mark.parametrize(("looking", "notices"), [(True, 0), (False, 1)])
def test_nothing_goes_to_someone_who_is_looking_but_a_hidden_tab_is_not_looking(
    told, ana, ben, looking, notices
):
    presence.renew(presence.Socket(viewer_of(bens_turn(ana, ben).id, ben), "a socket", looking=looking))
    assert told() == on_every_channel(notices)


def test_someone_who_saw_the_turn_and_left_gets_only_the_reminder(told, smtp, ana, ben):
    match = bens_turn(ana, ben)
    presence.note_seen(viewer_of(match.id, ben), match.seq + 2)
    assert told(hours=17) == on_every_channel(0)
    assert told(hours=2) == on_every_channel(1)
    assert subject_of(smtp.received[0][1]) == "Time is running low against ana"


def test_a_live_match_sends_only_its_invitation_and_only_while_that_is_open(told, ana, ben):
    dealt_match([ben, ana], HANDS, turn_seconds=0)
    dealt_match([ana, ben], HANDS, turn_seconds=0)
    assert told() == on_every_channel(0)
    match = creating.create_match(ana, table_settings(), [creating.invited_seat(ana, "ben")])
    assert told() == on_every_channel(1)
    seating.leave(match.id, ben)
    assert not inbox.of(ben).exists()


def test_several_turns_share_one_message_which_names_no_card(told, smtp, pushes, ana, ben, cy):
    first = bens_turn(ana, ben)
    told(minutes=2)
    second = bens_turn(cy, ben)
    assert told() == {"site": 2, "email": 1, "push": 2}
    [(_, message)] = smtp.received
    assert subject_of(message) == "News from 2 of your matches"
    assert re.findall(r"https://uno.example.org/m/(\w+)/", message.get_content()) == [first.id, second.id]
    words = re.sub(r"https:\S+", "", message.get_content()) + str([sent for *_, sent in pushes.received])
    assert not re.search(r"\b([RYGB][0-9SRD]|W4?|red|green)\b", words, re.I)


def test_each_kind_can_be_switched_off_on_each_channel(told, client, ana, ben):
    client.force_login(ben)
    client.post("/account/notifications/", {"time_zone": "UTC", "turn.push": "on", "time_low.email": "on"})
    bens_turn(ana, ben)
    assert told() == {"site": 0, "email": 0, "push": 1}
    assert told(hours=18) == {"site": 0, "email": 1, "push": 1}


def test_one_click_unsubscribes_from_mail_even_mail_that_is_waiting(told, smtp, ana, ben):
    bens_turn(ana, ben)
    told()
    [(_, message)] = smtp.received
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = re.fullmatch("<https://uno.example.org(.*)>", message["List-Unsubscribe"].strip())[1]
    mail_program = Client(enforce_csrf_checks=True)
    assert mail_program.post(path.replace(f"/{ben.pk}:", f"/{ana.pk}:")).status_code == 404
    assert (mail_program.get(path).status_code, Preferences.of(ben).muted) == (200, [])
    bens_turn(ana, ben)
    told(minutes=1)
    assert mail_program.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert told() == {"site": 2, "email": 1, "push": 2}


def test_a_channel_that_is_off_altogether_stays_so_for_a_later_kind_until_one_is_switched_on(client, ben):
    def channels_for(kind):
        return [channel for channel in Channel if Preferences.of(ben).wants(kind, channel)]

    mail.unsubscribe(ben)
    assert channels_for("later") == ["site", "push"]
    client.force_login(ben)
    client.post("/account/notifications/", {"time_zone": "UTC"})
    assert channels_for("later") == ["site"]
    client.post("/account/notifications/", {"time_zone": "UTC", "turn.push": "on"})
    assert [channels_for(kind) for kind in ("turn", "club", "later")] == [["push"], [], ["site", "push"]]


def test_an_outage_of_mail_and_push_is_retried_ever_less_often(told, smtp, pushes, ana, ben):
    smtp.answer, pushes.status = "451 Try later", 503
    bens_turn(ana, ben)
    assert told(hours=3) == {"site": 1, "email": 0, "push": 0}
    assert pushes.requests == 8
    smtp.answer, pushes.status = "250 OK", 201
    assert told(hours=3) == on_every_channel(1)


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (403, True), (307, True)])
def test_a_refusal_for_good_is_not_retried_and_a_gone_subscription_is_dropped(
    told, smtp, pushes, ana, ben, status, is_kept
):
    smtp.answer, pushes.status = "550 No such mailbox", status
    bens_turn(ana, ben)
    told()
    assert (pushes.requests, Delivery.objects.count(), ben.subscriptions.exists()) == (1, 0, is_kept)


def test_sending_has_a_queue_of_its_own():
    assert tasks.send_mail.queue == tasks.send_push.queue != tasks.sweep.app.conf.task_default_queue


@pytest.mark.slow
def test_mail_and_push_wait_out_a_vacation(told, ana, ben):
    daily.start_vacation(ben, days=2)
    bens_turn(ana, ben)
    assert told(hours=47) == {"site": 1, "email": 0, "push": 0}
    assert told(hours=2) == on_every_channel(1)


@pytest.mark.parametrize(
    ("quiet", "now", "ends"),
    [
        ((22, 8), "06-01 19:59", None),
        ((22, 8), "06-01 20:00", "06-02 06:00"),
        ((22, 8), "06-02 06:00", None),
        ((22, 8), "10-26 21:00", "10-27 07:00"),
        ((13, 15), "06-01 12:00", "06-01 13:00"),
        ((13, 15), "06-01 20:00", None),
    ],
)
def test_quiet_hours_follow_the_wall_clock_in_berlin(clock, quiet, now, ends):
    clock.move_to(datetime.fromisoformat(f"2030-{now}Z"))
    player = UserFactory.build(time_zone="Europe/Berlin")
    found = Preferences(
        player=player, quiet_from=time(quiet[0]), quiet_until=time(quiet[1])
    ).end_of_quiet_hours()
    assert (found and f"{found.astimezone(UTC):%m-%d %H:%M}") == ends


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/abc:def", True),
        ("https://jmt17.google.com/fcm/send/abc:def", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/abc", False),
        ("https://fcm.googleapis.com:8443/abc", False),
        ("https://fcm.googleapis.com.example.org/abc", False),
        ("https://fcm.googleapis.com@example.org/abc", False),
        ("https://example.org\\.push.apple.com/abc", False),
        ("https://example.org/.push.apple.com/abc", False),
    ],
)
def test_only_known_push_services_are_accepted(endpoint, is_known):
    assert push.is_known_service(endpoint) == is_known


def test_a_service_that_is_taken_off_the_list_is_not_called_again(told, pushes, settings, ana, ben):
    settings.PUSH_SERVICES = []
    with refused("invalid"):
        push.subscribe(ana, **pushes.new_browser("ana"))
    bens_turn(ana, ben)
    told()
    assert (pushes.requests, Subscription.objects.count()) == (0, 0)


def test_a_browser_subscribes_with_sound_keys_and_logging_out_ends_it(client, pushes, ben):
    client.force_login(ben)
    browser = pushes.new_browser("ben")
    for damage in ({"p256dh": "A" * 87}, {"auth": "é" * 22}, {"auth": ""}):
        assert client.post("/account/push/", browser | damage).status_code == 400
    assert client.post("/account/push/", browser).status_code == 204
    assert client.get("/account/notifications/").context["is_subscribed"]
    client.post("/accounts/logout/")
    assert not Subscription.objects.exists()


def test_the_settings_page_says_when_there_is_no_mail_server_and_keeps_the_mail_switches(client, ben):
    client.force_login(ben)
    assert "no mail server" in client.get("/account/notifications/").text
    assert (
        "two different times"
        in client.post("/account/notifications/", {"time_zone": "UTC", "quiet_from": "22:00"}).text
    )
    client.post("/account/notifications/", {"time_zone": "Asia/Tokyo"})
    ben.refresh_from_db()
    assert (ben.time_zone, Preferences.of(ben).wants("turn", "email")) == ("Asia/Tokyo", True)


def test_opening_the_list_or_the_match_marks_notices_read(told, client, ana, ben):
    match, _ = bens_turn(ana, ben), bens_turn(ana, ben)
    told()
    client.force_login(ben)
    assert client.get("/matches/counts/").json()["unread"] == 2
    [newest, _] = client.get("/api/v1/me/notifications/").json()["results"]
    assert (newest["kind"], newest["text"], newest["read"]) == ("turn", "Your turn against ana", False)
    client.get(f"/m/{match.id}/")
    assert client.get("/matches/counts/").json()["unread"] == 1
    assert "Your turn against ana" in client.get("/notifications/").text
    assert client.get("/matches/counts/").json()["unread"] == 0


def test_tidying_up_keeps_what_still_matters(told, ana, ben):
    bens_turn(ana, ben)
    told()
    tasks.tidy_up()
    assert set(Notice.objects.filter(player=ben).values_list("kind", flat=True)) == {
        "started",
        "turn",
        "time_low",
    }
    assert not ana.notices.filter(kind="turn").exists()


def test_a_second_invitation_is_told_like_the_first(told, ana, ben):
    match = creating.create_match(ana, table_settings(), [creating.invited_seat(ana, "ben")])
    told()
    seating.leave(match.id, ben)
    hosting.invite(match.id, ana, "ben")
    assert told() == {"site": 1, "email": 2, "push": 2}


def test_a_choice_that_an_automatic_draw_turns_up_is_news(told, ana, ben):
    match = daily_match([ana, ben], ["R1 R2", "G6 G7"], draw="R9")
    presence.note_seen(viewer_of(match.id, ben), submit(match, ana, Play("R1", uno=True)).seq)
    assert told() == on_every_channel(1)


def test_a_player_is_told_when_a_bot_takes_their_seat(told, pushes, ana, ben):
    match = daily_match([ana, ben], ["R1 R2 R3 R4 R6", "R7 R8"])
    for card in ("R1", "R2", "R3"):
        submit(match, ana, Play(card))
        told(hours=25)
    assert pushes.received[-1][2]["title"].startswith("A bot is playing for you against ana")
