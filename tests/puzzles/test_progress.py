from datetime import timedelta
from statistics import fmean

from django.utils import timezone

from accounts import guests
from accounts.models import User
from games.matches.guests import forget_those_who_never_played
from games.personal_data.download import everything_about
from games.personal_data.erasure import erase
from games.puzzles import daily, progress, run
from games.puzzles.bank import shipped
from games.puzzles.models import Attempt
from tests.support.factories import UserFactory

HOUR, DAY = 3600, 24 * 3600


def do_daily(player, solved=True):
    progress.record(player, daily.puzzle_of(daily.today()), solved=solved)


def streaks(player):
    return (standing := progress.of(player)).streak, standing.best_streak, standing.solved_today


def test_no_daily_puzzle_comes_twice_in_a_year():
    assert len({daily.puzzle_of(daily.today() + timedelta(days)).id for days in range(365)}) == 365


def test_a_streak_lasts_until_a_day_is_missed_or_failed(clock, ana):
    for _ in range(3):
        do_daily(ana)
        clock.advance(DAY)
    assert streaks(ana) == (3, 3, None)
    clock.advance(DAY)
    assert streaks(ana) == (0, 3, None)
    do_daily(ana)
    assert streaks(ana) == (1, 3, True)
    clock.advance(DAY)
    do_daily(ana, solved=False)
    assert streaks(ana) == (0, 3, False)


def test_going_again_after_seeing_the_solution_counts_for_nothing(clock, ana):
    puzzle = daily.puzzle_of(daily.today())
    assert progress.would_count(ana, puzzle)
    do_daily(ana, solved=False)
    before = progress.of(ana)
    assert not progress.would_count(ana, puzzle)
    for wait in (0, 2 * DAY):
        clock.advance(wait)
        progress.record(ana, puzzle, solved=True)
        after = progress.of(ana)
        assert (after.level, after.streak, after.solved) == (before.level, 0, 0)


def test_a_puzzle_opened_before_midnight_counts_for_another_hour(clock, ana, ben):
    puzzle = daily.puzzle_of(daily.today())
    clock.advance(DAY + HOUR - 1)
    progress.record(ana, puzzle, solved=True)
    clock.advance(1)
    progress.record(ben, puzzle, solved=True)
    assert (streaks(ana), streaks(ben)) == ((1, 1, None), (0, 0, None))


def test_the_run_settles_near_what_a_solver_can_do(clock, ana, ben):
    for player, ability in ((ana, 3), (ben, 8)):
        met = []
        for _ in range(50):
            met.append(puzzle := run.next_for(player))
            assert run.next_for(player) == puzzle
            progress.record(player, puzzle, solved=puzzle.level <= ability)
        assert len({puzzle.id for puzzle in met}) == 50
        assert abs(fmean(puzzle.level for puzzle in met[25:]) - ability) < 1
        coming = {daily.puzzle_of(daily.today() + timedelta(days)).id for days in range(30)}
        assert coming.isdisjoint(puzzle.id for puzzle in met)


def test_the_run_goes_on_at_the_right_level_once_every_puzzle_has_been_tried(clock, ana):
    Attempt.objects.bulk_create(
        Attempt(player=ana, puzzle=each.id, level=each.level, day=daily.today(), is_daily=False, solved=True)
        for each in shipped.puzzles().values()
    )
    met = []
    for _ in range(5):
        clock.advance(1)
        met.append(run.next_for(ana))
        progress.record(ana, met[-1], solved=True)
    assert len({puzzle.id for puzzle in met}) == 5
    assert min(puzzle.level for puzzle in met) >= 8


def test_an_account_takes_over_a_guests_streak_but_keeps_its_own_result_of_a_day(clock, ana):
    guest = UserFactory(is_guest=True)
    do_daily(ana, solved=False)
    for _ in range(3):
        do_daily(guest)
        clock.advance(DAY)
    guests.claim(guest, ana)
    assert streaks(ana) == (2, 2, None)
    assert not guest.puzzle_attempts.exists()


def test_a_guest_who_only_solves_puzzles_is_not_forgotten(clock, db):
    solver, _idler = UserFactory.create_batch(2, is_guest=True, date_joined=timezone.now() - timedelta(400))
    do_daily(solver)
    forget_those_who_never_played()
    assert list(User.objects.all()) == [solver]


def test_attempts_are_in_a_persons_download_and_are_erased_with_them(ana):
    do_daily(ana)
    [row] = everything_about(ana)["records"]["puzzles.attempt.player"]
    assert row["solved"]
    erase(ana)
    assert not Attempt.objects.exists()
