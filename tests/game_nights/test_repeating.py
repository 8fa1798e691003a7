from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from accounts import bans
from accounts.models import User
from games.clubs import closing, members
from games.game_nights import arranging, repeating, tasks
from games.game_nights.models import GameNight
from games.game_nights.slots import Slot
from games.matches.clock import uptime
from games.matches.models import Status
from games.notifications.models import Notice
from games.notifications.unread import Notices
from games.online import waiting
from games.tournaments import entering, hosting, moderating
from games.tournaments import tasks as tournament_tasks
from games.tournaments.models import Tournament
from tests.support.clubs import club_of, season_table
from tests.support.factories import UserFactory
from tests.support.news import changes_shown_to, news_on_pages
from tests.support.refusals import refused
from tests.support.tournaments import made, play_round

BERLIN = ZoneInfo("Europe/Berlin")
FRIDAYS = Slot(4, time(19, 30), BERLIN)


def utc(text):
    return datetime.fromisoformat(f"2030-{text}Z")


def weekly(host, **plan):
    tournament = made(host, starts_at=FRIDAYS.next_after(timezone.now()), rounds=1, **plan)
    return arranging.repeat(tournament, host, FRIDAYS)


def latest():
    return GameNight.objects.get().latest


def sweep():
    uptime.pulse()
    tournament_tasks.sweep()
    tasks.sweep()


def hold(clock, *people):
    """This week's, to its end."""
    tournament = latest()
    for person in people:
        entering.join(tournament.pk, person)
    clock.move_to(tournament.starts_at)
    sweep()
    play_round(tournament) if people else clock.advance(3600)
    sweep()


def told(change):
    return sorted(Notice.objects.filter(change=change).values_list("player__username", flat=True))


def test_each_week_is_a_copy_at_the_same_time_on_the_clock(clock, ana, ben, cy):
    clock.move_to(utc("03-25 12:00"))
    first = weekly(ana, name="Friday fives", table_size=3, public=True).latest
    hold(clock, ben, cy)
    second = latest()
    assert (first.starts_at, second.starts_at) == (utc("03-29 18:30"), utc("04-05 17:30"))
    assert (second.name, second.table_size, second.public, second.host) == ("Friday fives", 3, True, ana)
    assert (second.status, second.entrants.count()) == (Status.WAITING, 0)


def test_a_task_that_runs_twice_or_dies_makes_one_tournament(clock, ana, monkeypatch):
    hosting.end(weekly(ana).latest.pk, ana)
    with monkeypatch.context() as dying:
        dying.setattr(repeating.reminders, "schedule", lambda night: 1 / 0)
        tasks.sweep()
    assert Tournament.objects.count() == 1
    claimed = GameNight.objects.get()
    clock.move_to(claimed.due_at)
    tasks.sweep()
    repeating.make_next(claimed)
    tasks.sweep()
    assert Tournament.objects.count() == 2


@pytest.mark.parametrize("first_back", [tasks.sweep, sweep])
def test_a_site_that_was_down_for_weeks_makes_no_backlog(clock, ana, first_back):
    weekly(ana)
    clock.move_to(utc("02-20 12:00"))
    first_back()
    for _hour in range(3):
        clock.advance(3600)
        sweep()
    assert Tournament.objects.count() == 2
    assert latest().starts_at == utc("02-22 18:30")
    assert told("game_night_soon") == []


def test_it_stops_after_three_empty_weeks_in_a_row_and_can_be_started_again(clock, ana, ben, cy):
    weekly(ana)
    for people in ([], [], [ben, cy], [], []):
        hold(clock, *people)
    assert GameNight.objects.get().is_running
    hold(clock)
    assert (GameNight.objects.get().is_running, Tournament.objects.count()) == (False, 6)
    assert told("game_night_deserted") == ["ana"]
    arranging.repeat(latest(), ana, FRIDAYS)
    assert (latest().status, latest().starts_at) == (Status.WAITING, utc("02-15 18:30"))


def test_calling_a_week_off_skips_it_and_is_no_sign_of_desertion(clock, ana):
    weekly(ana)
    for _week in range(3):
        hosting.end(latest().pk, ana)
        sweep()
    assert (GameNight.objects.get().is_running, latest().starts_at) == (True, utc("01-25 18:30"))


def test_a_reminder_that_was_missed_leaves_no_count_on_the_bell(clock, ana):
    def unread():
        return [each.unread for each in waiting.for_each([ana.pk])[ana.pk] if isinstance(each, Notices)]

    weekly(ana)
    clock.move_to(latest().starts_at - timedelta(hours=1))
    sweep()
    assert unread() == [1]
    clock.advance(3600)
    assert unread() == [0]


def test_regulars_and_the_club_are_reminded_once_but_nobody_who_cannot_come(clock, ana, ben, cy):
    member, removed, blocked = (UserFactory(username=name) for name in ("member", "removed", "blocked"))
    club = club_of(ana, ben, cy, member, removed, blocked, private=True)
    weekly(ana, club=club)
    hold(clock, ben, cy, removed)
    members.remove(club, ana, removed)
    blocked.blocks.create(blocked=ana)
    Notice.objects.all().delete()

    clock.move_to(latest().starts_at - timedelta(hours=1))
    for _run in range(2):
        sweep()
        clock.advance(600)
    assert told("game_night_soon") == ["ana", "ben", "cy", "member"]
    assert news_on_pages(member)[0].startswith("“Friday night” is about to start. It begins in 40")
    clock.advance(3600)
    assert changes_shown_to(member) == []


def test_a_clubs_game_night_counts_for_its_season(clock, ana, ben):
    club = club_of(ana, ben)
    weekly(ana, club=club)
    hold(clock, ana, ben)
    hold(clock, ana, ben)
    assert season_table(club) == [(1, "ana", 24), (2, "ben", 0)]


def test_a_change_moves_the_waiting_one_and_those_who_entered_are_told(clock, ana, ben):
    first = weekly(ana).latest
    entering.join(first.pk, ben)
    saturdays = Slot(5, time(15), BERLIN)
    with refused("not_host"):
        arranging.repeat(first, ben, saturdays)
    for _press in range(2):
        arranging.repeat(first, ana, saturdays, arranging.Format("Saturdays", 2, 5))
    now = latest()
    assert (now.pk, now.origin.name, now.rounds) == (first.pk, "Saturdays", 5)
    assert now.starts_at == now.due_at == utc("01-05 14:00")
    assert told("game_night_moved") == ["ben"]


def test_a_later_hour_chosen_after_playing_does_not_mean_again_tonight(clock, ana, ben, cy):
    weekly(ana)
    hold(clock, ben, cy)
    arranging.repeat(latest(), ana, FRIDAYS._replace(at=time(22)))
    assert latest().starts_at == utc("01-11 21:00")


def test_once_stopped_the_waiting_one_is_the_last(clock, ana, ben, cy):
    first = weekly(ana).latest
    entering.join(first.pk, ben)
    for _press in range(2):
        arranging.stop(first, ana)
    hold(clock, ben, cy)
    assert (Tournament.objects.get().status, told("game_night_stopped")) == (Status.FINISHED, ["ben"])


@pytest.mark.parametrize(
    "end", ["host is banned", "moderator stops one", "moderator stops all", "club closes"]
)
def test_it_stops_with_whatever_it_rests_on(clock, ana, moderator, end):
    club = club_of(ana) if end == "club closes" else None
    night = weekly(ana, club=club)
    {
        "host is banned": lambda: bans.ban(ana, "Spam.", None),
        "moderator stops one": lambda: moderating.stop(night.latest.pk, "Spam."),
        "moderator stops all": lambda: moderator.act("stop", night),
        "club closes": lambda: closing.close_as_admin(club, ana),
    }[end]()
    hold(clock)
    assert (GameNight.objects.get().is_running, Tournament.objects.count()) == (False, 1)


@pytest.mark.parametrize("private", [True, False])
def test_a_clubs_night_falls_to_an_admin_when_its_host_leaves(clock, ana, ben, private):
    club = club_of(ana, ben, private=private)
    weekly(ben, club=club)
    members.leave(club, ben)
    hold(clock)
    assert (latest().host, latest().status, told("game_night_inherited")) == (ana, Status.WAITING, ["ana"])


def test_a_muted_hosts_next_week_waits_for_the_mute_to_end(clock, ana):
    weekly(ana)
    User.objects.update(muted_until=datetime(2030, 1, 6, tzinfo=UTC))
    hold(clock)
    assert Tournament.objects.count() == 1
    clock.move_to(utc("01-06 00:01"))
    sweep()
    assert latest().starts_at == utc("01-11 18:30")
