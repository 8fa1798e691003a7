"""Races over separate connections. They need PostgreSQL, so test_on_postgresql.py runs them.

What they commit stays, since the log cannot be emptied. With no `db` fixture, they run last.
"""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Barrier, local
from unittest.mock import patch

import pytest
from django.db import connection
from django.utils import timezone

from accounts import guests
from accounts.models import User
from games.engine.commands import AdvanceWindow, CallUno, Catch, Play
from games.friends import actions as friends
from games.friends.models import Friendship
from games.matches import log, tasks
from games.matches.clock import timers
from games.matches.handovers import giving
from games.matches.lobby import seating
from games.matches.lobby.room import changing
from games.matches.log import writer
from games.matches.models import Match
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError
from games.ranking import matchmaking, queue, results
from games.ranking.models import Ledger, RatingChange, Result
from games.tournaments import changing as tournament_changes
from games.tournaments import entering
from games.tournaments import hosting as tournament_hosting
from tests.support import handovers
from tests.support.factories import (
    GuestFactory,
    PoolFactory,
    UserFactory,
    dealt_match,
    fresh,
    state_of,
    submit,
    waiting_match,
)
from tests.support.ranked import beat, rating_of
from tests.support.server import wait_for
from tests.support.tournaments import made

pytestmark = [pytest.mark.database, pytest.mark.parametrize("attempt", range(3))]


@pytest.fixture
def people(django_db_setup, django_db_blocker, attempt):
    assert connection.vendor == "postgresql"
    with django_db_blocker.unblock():
        yield UserFactory.create_batch(3)


def race(module, step, *actions):
    """Run each on a connection of its own, all held back until they are about to take ``step`` together."""
    barrier, mine, real = Barrier(len(actions), timeout=30), local(), getattr(module, step)

    def together(*arguments, **keywords):
        if not vars(mine):
            mine.has_waited = barrier.wait()
        return real(*arguments, **keywords)

    def outcome(action):
        try:
            action()
        except RefusedError as refusal:
            return refusal.code
        finally:
            connection.close()
        return "ok"

    with patch.object(module, step, together), ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(outcome, actions))


def types_in(match, after):
    return [entry.event.__struct_config__.tag for entry in log.read(match.id, after)]


def test_two_who_ask_each_other_at_once_are_friends(people):
    ana, ben, _ = people
    outcomes = race(User.objects, "lock", partial(friends.add, ana, ben), partial(friends.add, ben, ana))
    assert outcomes == ["ok", "ok"]
    assert Friendship.objects.between(ana, ben).get().accepted


def test_no_request_slips_past_a_block(people):
    ana, ben, _ = people
    race(User.objects, "lock", partial(friends.add, ana, ben), partial(ben.blocks.create, blocked=ana))
    assert not Friendship.objects.between(ana, ben).exists()


def test_a_call_against_a_catch(people):
    ana, ben, _ = people
    match = dealt_match([ana, ben], ["R1 R2", "G3 G4"])
    submit(match, ana, Play("R1"))
    seq = writer.submit_for_server(match, AdvanceWindow()).seq
    outcomes = race(
        writer, "store", lambda: submit(match, ana, CallUno()), lambda: submit(match, ben, Catch(0))
    )
    assert (outcomes, types_in(match, seq)) in [
        (["ok", "nothing_to_catch"], ["uno_called"]),
        (["nothing_to_call", "ok"], ["uno_caught", "cards_drawn"]),
    ]


def test_two_handovers_of_one_seat_and_a_move(people):
    ana, *askers = people
    match = dealt_match([ana, None], ["R1 R2 R3", "G3 G4"])
    for asker in askers:
        handovers.ask(match, asker, 1)
    agreeing = [partial(giving.to_asker, viewer_of(match.id, ana), 1, asker) for asker in askers]
    *answers, moved = race(writer, "store", *agreeing, lambda: submit(match, ana, Play("R1")))
    assert (sorted(answers), moved) == (["ok", "seat_not_free"], "ok")
    assert fresh(match).seats.all()[1].player == askers[answers.index("ok")]
    assert types_in(match, match.seq).count("seat_changed_hands") == 1


def test_a_move_against_its_timeout(people):
    ana, ben, _ = people
    match = dealt_match([ana, ben], ["R1 R2 R3", "G3 G4"])
    moved, _ = race(
        writer, "store", lambda: submit(match, ana, Play("R1")), lambda: timers.fire([match], match.due_at)
    )
    assert (moved, types_in(match, match.seq)) in [
        ("ok", ["card_played", "turn_began"]),
        ("not_your_turn", ["timed_out", "cards_drawn", "passed", "turn_began"]),
    ]
    assert fresh(match).seq == log.head_at(match.id).seq


def test_one_command_twice(people):
    ana, ben, _ = people
    match = dealt_match([ana, ben], ["RS RS R3", "G3 G4"])
    assert race(writer, "store", *[lambda: submit(match, ana, Play("RS"), "once")] * 2) == ["ok", "ok"]
    assert state_of(match).hands[0] == ("RS", "R3")


def test_two_sweepers(people, clock):
    Match.objects.update(due_at=None)
    match = dealt_match(people[:2], ["R1 R2 R3", "G3 G4"])
    clock.advance(30)
    race(tasks, "claim_due", tasks.sweep, tasks.sweep)
    assert (state_of(match).timeouts, fresh(match).due_at) == ((1, 0), timezone.now() + timedelta(seconds=30))


def test_two_people_for_the_last_seat(people):
    match = waiting_match(people[0])
    outcomes = race(seating, "changing", *[partial(seating.join, match.id, person) for person in people[1:]])
    assert sorted(outcomes) == ["ok", "table_full"]


def test_a_guest_logs_in_while_somebody_sits_down(people):
    host, account, newcomer = people
    match = waiting_match(host, open_seats=3)
    seating.join(match.id, guest := GuestFactory())
    with ThreadPoolExecutor(1) as thread:
        with changing(match.id) as room:
            room.first_open_seat().player = newcomer
            claiming = thread.submit(guests.claim, guest, account)
            wait_for(lambda: claiming.done() or is_anybody_waiting_for_a_lock())
        claiming.result()
        thread.submit(lambda: connection.close()).result()
    assert [seat.player for seat in fresh(match).seats.all()] == [host, account, newcomer, None]


def is_anybody_waiting_for_a_lock():
    with connection.cursor() as cursor:
        return cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone()


def test_two_presses_on_a_tournaments_start_and_a_latecomer(people):
    ana, ben, cy = people
    tournament = made(ana, [ana, ben])
    start, join = (
        partial(tournament_hosting.start, tournament.pk, ana),
        partial(entering.join, tournament.pk, cy),
    )
    assert sorted(race(tournament_changes, "locked", start, start, join)) == ["already_started", "ok", "ok"]
    assert (tournament.tables.count(), tournament.entrants.count()) == (1, 3)


def test_two_matchmakers(people):
    pool, everyone = PoolFactory(), [*people, UserFactory()]
    for person in everyone:
        queue.join(pool, person)
    race(matchmaking, "seat_together", *[lambda: matchmaking.seat_waiters(pool)] * 2)
    assert [person.seats.count() for person in everyone] == [1] * 4


def test_two_rating_tasks_for_one_match_and_a_third_for_another_of_the_same_player(people):
    (ana, ben, cy), pool = people, PoolFactory()
    first, second = (beat(pool, ana, loser, applied=False) for loser in (ben, cy))
    race(Ledger, "lock", *[partial(results.apply, match.id) for match in (first, first, second)])
    earlier, later = RatingChange.objects.filter(rating__player=ana).order_by("result__order")
    assert (earlier.mu_before, later.mu_before, rating_of(ana, pool).mu) == (1500, earlier.mu, later.mu)
    assert (rating_of(ben, pool).matches, Ledger.objects.get().results) == (
        1,
        Result.objects.exclude(order=None).count(),
    )
