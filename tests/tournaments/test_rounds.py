from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.engine import commands as cmd
from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.matches import moderating
from games.matches.clock import uptime
from games.matches.log import writer
from games.matches.queries.seat_names import seat_names
from games.ranking import results
from games.tournaments import entering, hosting, rounds, scoring, signals, standings, tasks
from games.tournaments.models import Entrant, PendingResult, Sitting, Table
from tests.support.factories import UserFactory, fresh, state_of, submit
from tests.support.news import changes_shown_to
from tests.support.refusals import refused
from tests.support.tournaments import (
    current,
    finish,
    made,
    matches_of,
    people_at,
    play_round,
    seated,
    started,
    table_of_results,
)


def test_rounds_follow_each_other_after_the_break_and_the_last_one_counts(four, clock, monkeypatch):
    ended = []
    monkeypatch.setattr(signals.ended, "_listeners", [ended.append])
    tournament = started(four, rounds=2, break_seconds=20)
    play_round(tournament)
    assert table_of_results(tournament) == {"ana": (1, 12), "ben": (2, 8), "cy": (3, 4), "di": (4, 0)}

    clock.advance(19)
    tasks.sweep()
    assert current(tournament).round == 1
    clock.advance(1)
    tasks.sweep()
    [match] = matches_of(tournament)
    finish(match, [four[2], four[0], four[3], four[1]])
    tasks.sweep()
    assert table_of_results(tournament) == {"ana": (1, 20), "cy": (2, 16), "ben": (3, 8), "di": (4, 4)}
    tournament = current(tournament)
    assert (tournament.status, tournament.round, tournament.due_at, ended) == (
        "finished",
        2,
        None,
        [tournament],
    )
    assert [row.rounds for row in standings.rows_of(tournament)] == [[12, 8], [4, 12], [8, 0], [0, 4]]


def test_a_round_waits_for_its_last_table(four):
    tournament = started(four, table_size=2, break_seconds=0)
    first, second = matches_of(tournament)
    finish(first)
    tasks.sweep()
    assert (current(tournament).round, max(table_of_results(tournament).values())) == (1, (3, 0))
    finish(second)
    tasks.sweep()
    assert current(tournament).round == 2
    winners = {min(people_at(match), key=lambda person: person.pk) for match in (first, second)}
    assert set(people_at(matches_of(tournament)[0])) == winners


def test_ties_are_broken_by_the_opponents_points(db):
    tournament = started(UserFactory.create_batch(8), table_size=2, break_seconds=0)
    for _round in range(3):
        play_round(tournament)
    entrants = list(standings.field_of(tournament))
    points = {entrant.player: entrant.points for entrant in entrants}
    tables = [people_at(table.match) for table in tournament.tables.all()]
    for entrant in entrants:
        met = [
            other for table in tables if entrant.player in table for other in table if other != entrant.player
        ]
        assert entrant.opponents_points == sum(points[other] for other in met)
    merits = [(entrant.points, entrant.opponents_points) for entrant in entrants]
    assert [entrant.place for entrant in entrants] == [
        1 + sum(other > own for other in merits) for own in merits
    ]


def test_a_task_that_dies_or_runs_twice_neither_loses_a_result_nor_seats_a_round_twice(four, clock):
    tournament = started(four, break_seconds=5)
    finish(matches_of(tournament)[0])
    pending = list(PendingResult.objects.all())
    with patch.object(rounds, "close_if_played", side_effect=MemoryError):
        tasks.sweep()
    assert set(table_of_results(tournament).values()) == {(1, 0)}
    clock.advance(10)
    tasks.sweep()
    scoring.record(tournament.pk, pending)

    clock.advance(5)
    with patch.object(Sitting.objects, "bulk_create", side_effect=MemoryError):
        tasks.sweep()
    assert (current(tournament).round, tournament.origin.matches.count()) == (1, 1)
    for _again in range(3):
        clock.advance(10)
        tasks.sweep()
    scoring.record(tournament.pk, pending)
    assert (current(tournament).round, tournament.origin.matches.count()) == (2, 2)
    assert (table_of_results(tournament)["ana"], current(tournament).next_round_at) == ((1, 12), None)


def test_no_round_is_seated_while_the_site_is_down(four, clock):
    uptime.pulse()
    tournament = started(four)
    play_round(tournament)
    clock.advance(60)
    tasks.sweep()
    assert current(tournament).round == 1
    uptime.pulse()
    tasks.sweep()
    assert current(tournament).round == 2


def test_standings_follow_an_annulled_match_even_after_the_end(four):
    tournament = started(four, rounds=2, break_seconds=0)
    [first] = matches_of(tournament)
    play_round(tournament)
    play_round(tournament)
    moderating.annul(fresh(first))
    tasks.sweep()
    assert [row.rounds for row in standings.rows_of(current(tournament))][:2] == [[None, 12], [None, 8]]
    assert (table_of_results(tournament)["ana"], current(tournament).status) == ((1, 12), "finished")


def test_a_stopped_match_scores_nothing_and_holds_nobody_up(four):
    tournament = started(four, break_seconds=0)
    moderating.abort(matches_of(tournament)[0])
    tasks.sweep()
    assert (current(tournament).round, set(table_of_results(tournament).values())) == (2, {(1, 0)})


def test_standings_are_rebuilt_from_the_logs(db):
    tournament = started(UserFactory.create_batch(7), break_seconds=0)
    play_round(tournament)
    play_round(tournament)
    before = table_of_results(tournament)
    Sitting.objects.update(points=5)
    Entrant.objects.update(points=99, place=9)
    scoring.rebuild(tournament.pk)
    tasks.sweep()
    assert (table_of_results(tournament), current(tournament).round) == (before, 3)


def test_a_start_at_a_time(ana, ben, cy, clock):
    tournament = made(ana, [ben, cy], starts_at=timezone.now() + timedelta(hours=1))
    clock.advance(3599)
    tasks.sweep()
    assert current(tournament).status == "waiting"
    clock.advance(1)
    tasks.sweep()
    assert (current(tournament).status, changes_shown_to(ben)) == ("playing", ["tournament_started"])


def test_with_too_few_at_its_time_it_waits_for_a_second_player_and_one_break_more(four, clock):
    ana, ben, cy, di = four
    tournament = made(ana, [ben], starts_at=timezone.now())
    tasks.sweep()
    assert changes_shown_to(ana) == changes_shown_to(ben) == ["tournament_delayed"]
    entering.join(tournament.pk, cy)
    entering.leave(tournament.pk, cy)
    clock.advance(30)
    tasks.sweep()
    assert (current(tournament).status, current(tournament).next_round_at) == ("waiting", None)

    for latecomer in (cy, di):
        entering.join(tournament.pk, latecomer)
        clock.advance(15)
        tasks.sweep()
    assert (seated(tournament), changes_shown_to(ben)) == ({ben, cy, di}, ["tournament_started"])
    assert changes_shown_to(ana) == ["tournament_started"]


@pytest.mark.parametrize(
    ("is_scheduled", "seconds", "ending"), [(True, 900, "too_few"), (False, 7 * 86400, "never_started")]
)
def test_one_that_cannot_start_is_called_off(ana, ben, clock, is_scheduled, seconds, ending):
    tournament = made(ana, [ben], starts_at=timezone.now() if is_scheduled else None)
    tasks.sweep()
    clock.advance(seconds)
    tasks.sweep()
    assert (current(tournament).status, current(tournament).ending) == ("aborted", ending)
    assert changes_shown_to(ana) == changes_shown_to(ben) == ["tournament_lapsed"]


def test_a_second_press_on_start_does_nothing_however_late_it_comes(four):
    tournament = started(four)
    hosting.start(tournament.pk, tournament.host, 1)
    with refused("already_started"):
        hosting.start(tournament.pk, tournament.host)
    play_round(tournament)
    hosting.start(tournament.pk, tournament.host, 1)
    assert Table.objects.count() == 1
    hosting.start(tournament.pk, tournament.host, 2)
    assert (current(tournament).round, current(tournament).due_at) == (2, None)


def test_when_the_host_ends_it_the_matches_in_play_go_on_and_count(four):
    tournament = started(four)
    hosting.end(tournament.pk, tournament.host)
    hosting.end(tournament.pk, tournament.host)
    assert (current(tournament).status, changes_shown_to(four[0])) == ("playing", ["tournament_cut_short"])
    play_round(tournament)
    assert (current(tournament).status, table_of_results(tournament)["ana"]) == ("finished", (1, 12))


def test_the_host_ends_it_in_a_break_or_calls_it_off(four):
    tournament = started(four)
    play_round(tournament)
    hosting.end(tournament.pk, tournament.host)
    unstarted = made(four[0], four[1:2])
    hosting.end(unstarted.pk, four[0])
    assert (current(tournament).status, current(unstarted).status) == ("finished", "aborted")
    assert changes_shown_to(four[1]) == ["tournament_cut_short", "tournament_called_off"]
    with refused("table_closed"):
        hosting.start(unstarted.pk, four[0])


def test_the_host_calls_time_on_the_tables_that_still_play(four):
    tournament = started(four, table_size=2)
    done, slow = matches_of(tournament)
    finish(done)
    writer.submit_for_server(slow, cmd.Deal())
    hosting.call_time(tournament.pk, tournament.host, 7)
    assert state_of(slow).last_turns is None
    hosting.call_time(tournament.pk, tournament.host, 1)
    assert sorted(state_of(slow).last_turns) == [0, 1]


def test_house_bots_keep_their_names_and_score_like_anyone(ana):
    tournament = made(ana, [ana], table_size=2)
    with refused("too_few_players"):
        hosting.start(tournament.pk, ana)
    for _bot in range(10):
        hosting.add_bot(tournament.pk, ana, "easy")
    with refused("invalid"):
        hosting.add_bot(tournament.pk, ana, "easy")
    hosting.start(tournament.pk, ana)
    names = [name for match in matches_of(tournament) for name in seat_names(match)]
    assert sorted(names) == sorted(table_of_results(tournament))
    [mine] = [match for match in matches_of(tournament) if people_at(match)]
    submit(mine, ana, cmd.Resign())
    tasks.sweep()
    assert sum(points for _place, points in table_of_results(tournament).values()) == 6 * len(
        mine.seats.all()
    )


@pytest.mark.slow
def test_the_clocks_alone_bring_a_round_to_its_end(ana, clock):
    """One table has only bots. At the other, nobody comes."""
    tournament = made(ana, [ana], table_size=2, rounds=1, rules=Rules(target=2000, minutes=1))
    for _bot in range(3):
        hosting.add_bot(tournament.pk, ana, "easy")
    hosting.start(tournament.pk, ana)
    of_bots, unattended = sorted(matches_of(tournament), key=lambda match: len(people_at(match)))
    for match in (unattended, of_bots):
        while not fresh(match).is_over:
            clock.run_next(match)
    results.apply(of_bots.id)
    tasks.sweep()
    assert (fresh(of_bots).status, current(tournament).status) == ("finished", "finished")
    assert (table_of_results(tournament)["ana"][1], fresh(unattended).abort_reason) == (0, "everyone_left")


@pytest.mark.parametrize("edition", EDITIONS)
def test_any_edition_seats_an_odd_field(db, edition):
    tournament = started(UserFactory.create_batch(5), rules=Rules(edition=edition), table_size=2)
    assert sorted(len(state_of(match).hands) for match in matches_of(tournament)) == [2, 3]


def test_bots_make_up_the_four_that_partners_need(db):
    people = UserFactory.create_batch(7)
    with refused("invalid"):
        made(people[0], rules=Rules(teams=True), table_size=3)
    tournament = started(people, rules=Rules(teams=True))
    assert [len(match.seats.all()) for match in matches_of(tournament)] == [4, 4]
    assert len(table_of_results(tournament)) == 7


def test_tables_are_made_in_bulk(db):
    def queries(players):
        tournament = made(UserFactory(), UserFactory.create_batch(players))
        with CaptureQueriesContext(connection) as asked:
            hosting.start(tournament.pk, tournament.host)
        return len(asked)

    # The one query for each further table finds whose sockets to wake.
    assert queries(40) <= queries(4) + 9
