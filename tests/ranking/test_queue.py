import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from games.engine.commands import Pause, Resign
from games.matches import log
from games.matches.clock.daily import start_vacation
from games.matches.lobby import seating
from games.matches.models import Match
from games.matches.queries.access import viewer_of
from games.ranking import leaving, matchmaking, queue, results, tasks
from games.ranking.models import Departure, Pool, Rating, Result, Ticket
from games.ranking.skill import HOUSE_BOT_RATINGS
from tests.support.factories import GuestFactory, PoolFactory, UserFactory, fresh, state_of, submit
from tests.support.ranked import beat, match_of, ranked_match, rating_of
from tests.support.refusals import refused

pytestmark = pytest.mark.usefixtures("clock")


def run_to_the_end(clock, match):
    while not fresh(match).is_over:
        clock.run_next(match)
    return log.read(match.id)[-1].event


def test_three_valid_pools_are_shipped(db):
    pools = Pool.objects.all()
    assert [(pool.slug, pool.seats, pool.pace, pool.turn_seconds, pool.options) for pool in pools] == [
        ("duel", 2, "live", 30, {"target": 250}),
        ("table", 4, "live", 30, {"target": 250}),
        ("daily", 2, "daily", 86_400, {"target": 0}),
    ]
    for pool in pools:
        pool.full_clean()


@pytest.mark.parametrize(
    "fields",
    [
        {"options": {"colour": 1}},
        {"options": [1]},
        {"options": {"teams": True}, "seats": 4},
        {"options": {"jump_in": True}, "pace": "daily", "turn_seconds": 86_400},
        {"seats": 11},
        {"turn_seconds": 0},
        {"turn_seconds": None},
        {"pace": "daily"},
        {"pace": "weekly"},
    ],
)
def test_a_pool_that_cannot_be_played_cannot_be_saved(db, fields):
    with pytest.raises(ValidationError):
        PoolFactory.build(**fields).full_clean()


def test_two_who_queue_are_seated_at_a_public_ranked_match_under_the_pools_rules(duel, ana, ben):
    queue.join(duel, ana)
    tasks.make_matches()
    assert match_of(duel, ana) is None
    queue.join(duel, ben)
    tasks.make_matches()
    match = match_of(duel, ana)
    assert match == match_of(duel, ben)
    assert (match.status, match.public, match.turn_seconds, match.rules.target) == ("playing", True, 30, 250)
    assert state_of(match).ranked
    with refused("cannot_pause"):
        submit(match, ana, Pause())


def test_guests_and_bot_accounts_cannot_queue(duel):
    for player in (GuestFactory(), UserFactory(is_bot=True)):
        with refused("not_eligible"):
            queue.join(duel, player)


def test_joining_again_keeps_the_place_and_leaving_gives_it_up(duel, ana, clock):
    since = queue.join(duel, ana).since
    clock.advance(5)
    assert queue.join(duel, ana).since == since
    queue.leave(duel, ana)
    queue.leave(duel, ana)
    assert queue.line_of(duel) == (0, None)


def test_a_seated_ticket_cannot_be_left(duel, ana, ben):
    ranked_match(duel, ana, ben)
    with refused("already_started"):
        queue.leave(duel, ana)


def test_a_live_ticket_lapses_unless_asked_for_and_a_daily_one_does_not(duel, ana, ben, cy, clock):
    daily = Pool.objects.get(slug="daily")
    for pool, player in [(duel, ana), (daily, cy)]:
        queue.join(pool, player)
    clock.advance(15)
    assert queue.ticket_of(duel, ana)
    clock.advance(15)
    assert queue.line_of(duel).waiting == 1
    clock.advance(6)
    queue.join(duel, ben)
    assert queue.ticket_of(duel, ana) is None
    tasks.make_matches()
    assert set(Ticket.objects.values_list("player", "match")) == {(ben.pk, None), (cy.pk, None)}


def test_one_live_queue_or_match_at_a_time_but_any_number_over_days(duel, ana, ben):
    table, daily = Pool.objects.get(slug="table"), Pool.objects.get(slug="daily")
    queue.join(table, ana)
    match = ranked_match(duel, ana, ben)
    assert queue.ticket_of(table, ana) is None
    assert queue.join(duel, ana).match == match
    with refused("already_playing"):
        queue.join(table, ana)
    assert ranked_match(daily, ana, ben) != ranked_match(daily, ana, ben)
    submit(match, ben, Resign())
    assert queue.join(duel, ana).match is None


def test_matchmaking_reads_ratings_blocks_and_recent_meetings(duel, ana, ben, cy, clock):
    def seated_with_ana(*others):
        Ticket.objects.all().delete()
        for player in (ana, *others):
            queue.join(duel, player)
            clock.advance(0.01)
        return [set(table) - {ana.pk} for table in matchmaking.tables_for(duel) if ana.pk in table]

    beat(duel, ana, ben, applied=False)
    assert seated_with_ana(ben, cy) == seated_with_ana(cy, ben) == [{cy.pk}]
    Rating.objects.create(pool=duel, player=cy, mu=1900)
    assert seated_with_ana(cy, ben) == [{ben.pk}]
    ben.blocks.create(blocked=ana)
    assert seated_with_ana(cy, ben) == []


def test_a_table_worked_out_twice_is_seated_once(duel, ana, ben, cy):
    for player in (ana, ben, cy):
        queue.join(duel, player)
    matchmaking.seat_together(duel, [ana.pk, ben.pk])
    matchmaking.seat_together(duel, [cy.pk, ben.pk])
    assert Match.objects.count() == 1
    assert match_of(duel, cy) is None


def test_a_table_that_has_lost_a_player_does_not_hold_up_the_others(duel, ana, ben, cy):
    for player in (ana, ben, cy):
        queue.join(duel, player)
    matchmaking.seat_together(duel, [cy.pk, UserFactory().pk], [ana.pk, ben.pk])
    assert (match_of(duel, ana), match_of(duel, cy)) == (Match.objects.get(), None)


def test_a_crowd_is_seated_in_one_round(duel):
    for player in UserFactory.create_batch(41):
        queue.join(duel, player)
    matchmaking.seat_waiters(duel)
    assert (duel.pairings.count(), queue.line_of(duel).waiting) == (20, 1)
    for match in Match.objects.all():
        assert {seat.player for seat in match.seats.all()} == {each.player for each in match.tickets.all()}


def test_a_broken_pool_does_not_stop_the_others(duel, ana, ben, caplog):
    Pool.objects.filter(pk=duel.pk).update(options={"target": "many"})
    other = PoolFactory()
    for pool, player in [(duel, UserFactory()), (duel, UserFactory()), (other, ana), (other, ben)]:
        queue.join(pool, player)
    tasks.make_matches()
    assert match_of(other, ana)
    assert "Matchmaking in pool duel failed" in caplog.text


def test_a_no_show_aborts_the_match_unrated_and_the_others_go_to_the_front(duel, ana, ben, cy, clock):
    match = ranked_match(duel, ana, ben)
    queue.join(duel, cy)
    clock.run_next(match)
    viewer_of(match.id, ana)
    assert run_to_the_end(clock, match).reason == "no_show"
    assert not Result.objects.exists()
    assert list(duel.tickets.order_by("since").values_list("player", "match")) == [
        (ana.pk, None),
        (cy.pk, None),
    ]
    assert queue.ticket_of(duel, ana)
    assert (ana.departures.count(), ben.departures.count()) == (0, 1)


def test_over_days_only_the_player_on_turn_is_a_no_show(ana, ben, clock):
    match = ranked_match(pool := Pool.objects.get(slug="daily"), ana, ben)
    while fresh(match).turn is None:
        clock.run_next(match)
    absent = fresh(match).seats.get(number=fresh(match).turn).player
    assert run_to_the_end(clock, match).reason == "no_show"
    assert [departure.player for departure in Departure.objects.all()] == [absent]
    assert {ticket.player for ticket in pool.tickets.all()} == {ana, ben} - {absent}


def test_whoever_has_looked_at_the_match_cannot_stall_out_of_the_loss(duel, ana, ben, clock):
    match = ranked_match(duel, ana, ben)
    for player in (ana, ben):
        viewer_of(match.id, player)
    ending = run_to_the_end(clock, match)
    [leaver] = state_of(match).forfeits
    results.apply(match.id)
    assert ending.places[leaver] == 2
    assert rating_of(match.seats.get(number=leaver).player, duel).mu < 1500
    assert match.seats.get(number=leaver).player.departures.count() == 1


def test_repeated_leaving_earns_a_growing_ban_that_is_forgotten_after_a_week(ana, clock):
    pool, bans = PoolFactory(seats=3), []
    for _ in range(7):
        submit(ranked_match(pool, ana, UserFactory(), UserFactory()), ana, Resign())
        seconds = ((leaving.banned_until(ana) or timezone.now()) - timezone.now()).total_seconds()
        bans.append(seconds / 60)
        if seconds:
            clock.advance(seconds - 1)
            with refused("queue_banned"):
                queue.join(pool, ana)
            clock.advance(1)
    assert bans == [0, 5, 15, 60, 360, 1440, 1440]
    clock.advance(7 * 86_400)
    submit(ranked_match(pool, ana, UserFactory(), UserFactory()), ana, Resign())
    assert leaving.banned_until(ana) is None


def test_resigning_a_duel_is_not_leaving(duel, ana, ben):
    beat(duel, ana, ben)
    assert not ben.departures.exists()


def test_after_15_seconds_bots_are_offered_on_a_ladder_of_their_own(ana, clock):
    table = Pool.objects.get(slug="table")
    ticket = queue.join(table, ana)
    clock.advance(14)
    with refused("too_soon_for_bots"):
        matchmaking.seat_with_bots(ticket)
    clock.advance(1)
    matchmaking.seat_with_bots(ticket)
    match = match_of(table, ana)
    assert sorted(seat.bot for seat in match.seats.all()) == ["", "normal", "normal", "normal"]
    assert (match.turn_seconds, match.pairing.bot_rating) == (30, HOUSE_BOT_RATINGS["normal"])
    with refused("ranked"):
        seating.drop(viewer_of(match.id, ana))

    submit(match, ana, Resign())
    results.apply(match.id)
    assert [(rating.against_bots, rating.mu < 1500) for rating in Rating.objects.all()] == [(True, True)]
    assert not ana.departures.exists()


def test_a_no_show_does_not_spare_someone_who_has_already_resigned(ana, ben, cy, clock):
    match = ranked_match(PoolFactory(seats=3, options={"target": 250}), ana, ben, cy)
    submit(match, ana, Resign())
    assert run_to_the_end(clock, match).places[match.seat_of(ana).number] == 3


def test_someone_on_vacation_is_not_seated_over_days_until_it_ends(ana, ben, clock):
    pool = Pool.objects.get(slug="daily")
    start_vacation(ana, days=1)
    for player in (ana, ben):
        queue.join(pool, player)
    assert matchmaking.tables_for(pool) == []
    clock.advance(86_400)
    assert len(matchmaking.tables_for(pool)) == 1


def test_closing_a_pool_empties_its_queue(ana):
    queue.join(Pool.objects.get(slug="daily"), ana)
    Pool.objects.update(is_open=False)
    tasks.make_matches()
    assert not Ticket.objects.exists()
