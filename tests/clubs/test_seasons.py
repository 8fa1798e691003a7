from datetime import UTC, datetime

import pytest

from accounts import guests
from games.clubs import members, running, scoring, seasons, standings, tasks
from games.clubs.models import Placing, Score
from games.matches import moderating
from tests.support.clubs import club_of, finish, played_at, playing_at, season_table
from tests.support.factories import GuestFactory, dealt_match
from tests.support.news import changes_shown_to
from tests.support.refusals import refused


@pytest.fixture
def club(ana, ben, cy, clock):
    return club_of(ana, ben, cy, season_length="month")


def champions(club):
    return [[placing.player.name for placing in past.champions] for past in standings.past_seasons(club)]


def end_season(club, admin, clock):
    clock.advance(1)
    seasons.end_now(club, admin)


def test_points_add_up_and_equal_ones_share_a_place(club, ana, ben, cy):
    played_at(club, ana, ben, cy)
    assert season_table(club) == [(1, "ana", 12), (2, "ben", 6), (3, "cy", 0)]
    played_at(club, cy, ben, ana)
    assert season_table(club) == [(1, "ana", 12), (1, "ben", 12), (1, "cy", 12)]


def test_nobody_climbs_by_beating_house_bots(club, ana, ben):
    played_at(club, ana, None, None)
    assert season_table(club) == []
    played_at(club, ana, ben, None, None)
    assert season_table(club) == [(1, "ana", 12), (2, "ben", 0)]


def test_a_match_elsewhere_does_not_count(club, ana, ben):
    finish(dealt_match([ana, ben], ["R1", "G1"], rules={"target": 0}))
    played_at(club_of(ana, ben), ana, ben)
    assert season_table(club) == []


def test_whoever_leaves_is_out_of_the_table_until_they_return(club, ana, ben):
    played_at(club, ben, ana)
    members.leave(club, ben)
    assert season_table(club) == [(1, "ana", 0)]
    members.join(club, ben)
    assert season_table(club) == [(1, "ben", 12), (2, "ana", 0)]


def test_an_admin_ends_a_season_once_and_its_players_are_told(club, ana, ben, cy, clock):
    played_at(club, ben, ana)
    under_way = playing_at(club, cy, ana)
    with refused("not_admin"):
        seasons.end_now(club, ben)
    end_season(club, ana, clock)
    with refused("season_empty"):
        end_season(club, ana, clock)
    finish(under_way)
    members.leave(club, ben)
    assert champions(club) == [["ben"]]
    assert season_table(club, 2) == [(1, "cy", 12), (2, "ana", 0)]
    assert [changes_shown_to(one) for one in (ben, ana, cy)] == [["season_won"], ["season_ended"], []]


@pytest.mark.parametrize(
    ("length", "zone", "today", "ends"),
    [
        ("month", "UTC", "2030-12-24 23:59", "2031-01-01 00:00"),
        ("month", "UTC", "2030-12-25 00:00", "2031-02-01 00:00"),
        ("month", "Pacific/Auckland", "2030-01-24 12:00", "2030-02-28 11:00"),
        ("quarter", "Europe/Berlin", "2030-03-01 00:00", "2030-03-31 22:00"),
        ("quarter", "UTC", "2030-04-01 00:00", "2030-07-01 00:00"),
        ("year", "America/New_York", "2030-06-01 00:00", "2031-01-01 05:00"),
    ],
)
def test_a_season_ends_at_midnight_on_the_founders_calendar(ana, clock, length, zone, today, ends):
    clock.move_to(datetime.fromisoformat(f"{today}Z"))
    ana.time_zone = zone
    season = standings.current_season(club_of(ana, season_length=length))
    assert season.ends_at == season.due_at == datetime.fromisoformat(f"{ends}Z")


def test_a_late_turnover_happens_once_and_keeps_each_match_in_its_season(club, ana, ben, clock):
    played_at(club, ana, ben)
    clock.move_to(datetime(2030, 5, 10, tzinfo=UTC))
    played_at(club, ben, ana)
    for _run in range(2):
        tasks.turn_seasons()
        seasons.turn_over_if_due(club)
    assert champions(club) == [["ana"]]
    assert season_table(club) == [(1, "ben", 12), (2, "ana", 0)]
    assert standings.current_season(club).ends_at == datetime(2030, 6, 1, tzinfo=UTC)


def test_a_club_that_fails_holds_up_no_other_clubs_season(club, ana, ben, clock, monkeypatch, caplog):
    other = club_of(ana, ben, season_length="month")
    played_at(other, ana, ben)
    turn_over = seasons.turn_over_if_due
    monkeypatch.setattr(seasons, "turn_over_if_due", lambda due: 1 / 0 if due == club else turn_over(due))
    clock.move_to(datetime(2030, 2, 1, tzinfo=UTC))
    tasks.turn_seasons()
    assert (champions(other), "ZeroDivisionError" in caplog.text) == ([["ana"]], True)


def test_a_season_that_nobody_played_in_runs_on(club, clock):
    clock.move_to(datetime(2030, 2, 1, tzinfo=UTC))
    tasks.turn_seasons()
    [season] = club.seasons.all()
    assert (season.number, season.due_at) == (1, datetime(2030, 3, 1, tzinfo=UTC))


def test_a_season_can_be_left_to_the_admins(club, ana, ben, clock):
    played_at(club, ana, ben)
    running.change(club, ana, running.Profile(club.name, season_length="open"))
    clock.move_to(datetime(2033, 1, 1, tzinfo=UTC))
    tasks.turn_seasons()
    assert champions(club) == []


def test_an_annulled_match_stops_counting_even_in_a_past_season(club, ana, ben, cy, clock):
    played_at(club, ben, cy)
    cheated = [played_at(club, ana, ben) for _match in range(2)]
    end_season(club, ana, clock)
    moderating.annul(played_at(club, ana, ben))
    assert (champions(club), season_table(club)) == ([["ana"]], [])
    for match in cheated:
        moderating.annul(match)
    assert (champions(club), season_table(club, 1)) == ([["ben"]], [(1, "ben", 12), (2, "cy", 0)])
    titles = [[told for told in changes_shown_to(one) if "season" in told] for one in (ana, ben, cy)]
    assert titles == [["season_taken_back"], ["season_awarded"], ["season_ended"]]


def test_seasons_are_rebuilt_from_the_logs(club, ana, ben, cy, clock, moderator):
    played_at(club, ana, ben, cy)
    moderating.annul(played_at(club, cy, ben))
    end_season(club, ana, clock)
    played_at(club, ben, ana)
    before = season_table(club, 1), season_table(club, 2)
    Score.objects.all().delete()
    Placing.objects.update(place=7, points=99)
    assert "Matches read: 3" in moderator.act("rebuild", club)
    assert (season_table(club, 1), season_table(club, 2)) == before
    assert scoring.rebuild(club) == 3
    assert season_table(club, 2) == [(1, "ben", 12), (2, "ana", 0)]


def test_a_guest_who_signs_up_keeps_their_place_and_their_title(ana, ben, clock):
    guest = GuestFactory(nickname="Gran")
    club = club_of(ana, guest)
    played_at(club, guest, ana)
    end_season(club, ana, clock)
    played_at(club, guest, ana)
    guests.claim(guest, ben)
    assert (champions(club), season_table(club)[0]) == ([["ben"]], (1, "ben", 12))
    assert [member.player for member in members.roll_of(club)] == [ana, ben]
    assert changes_shown_to(ben) == ["season_won"]
