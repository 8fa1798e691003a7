from io import StringIO
from queue import Queue
from random import Random
from threading import current_thread
from unittest.mock import patch

import msgspec
import pytest
from django.core.management import call_command
from django.urls import reverse

from accounts import guests
from games.engine.commands import Play, Resign
from games.matches import moderating
from games.ranking import results, standings, statistics, tasks
from games.ranking.models import Career, Company, Ledger, Performance, Rating, RatingChange, Result
from tests.support.factories import GuestFactory, PoolFactory, UserFactory, dealt_match, started_match, submit
from tests.support.ranked import beat, ranked_match, rating_of
from tests.support.records import play_on


def ratings():
    return (
        set(Rating.objects.values_list("pool", "against_bots", "player", "mu", "sigma", "matches")),
        list(
            RatingChange.objects.order_by("pk").values_list(
                "rating__player", "result", "seat", "mu_before", "mu", "sigma"
            )
        ),
    )


def everything(people):
    stats = [statistics.of_player(person, company) for person in people for company in (None, *Company)]
    totals = [round(total, 9) for total in msgspec.structs.astuple(statistics.of_site().totals)]
    return ratings(), stats, [statistics.rivals_of(person) for person in people], totals


def test_a_result_moves_both_ratings_once_however_often_it_is_applied(duel, ana, ben):
    match = beat(duel, ana, ben)
    once = everything([ana, ben])
    tasks.apply_result(match.id)
    assert everything([ana, ben]) == once
    winner, loser = rating_of(ana, duel), rating_of(ben, duel)
    assert winner.mu - 1500 == pytest.approx(1500 - loser.mu)
    assert (winner.mu > 1510, winner.matches, statistics.of_site().matches) == (True, 1, 1)


def test_a_run_that_dies_halfway_leaves_nothing_and_the_sweep_applies_it_once(duel, ana, ben, clock):
    match = beat(duel, ana, ben, applied=False)
    with (
        patch.object(RatingChange.objects, "bulk_create", side_effect=MemoryError),
        pytest.raises(MemoryError),
    ):
        results.apply(match.id)
    assert (Rating.objects.count(), Performance.objects.count(), statistics.of_site().matches) == (0, 0, 0)

    clock.advance(5)
    with patch.object(results, "apply", side_effect=results.apply) as sent:
        tasks.sweep_results()
        clock.advance(60)
        tasks.sweep_results()
    assert (sent.call_count, rating_of(ana, duel).matches) == (1, 1)


def test_an_earlier_forfeit_ranks_and_rates_lower(ana, ben, cy):
    pool = PoolFactory(seats=3)
    beat(pool, ana, cy, ben)
    assert [standing.rating.player for standing in standings.leaderboard(pool, False)[0]] == [ana, ben, cy]


def test_a_casual_match_is_counted_but_not_rated(ana, ben):
    for people in ([ana, ben], [ana, None]):
        match = started_match(people)
        submit(match, ana, Resign())
        results.apply(match.id)
    assert [statistics.of_player(ana, company).matches for company in (None, *Company)] == [2, 0, 1, 1]
    assert not Rating.objects.exists()
    assert statistics.rivals_of(ana) == []
    assert statistics.between(ben, ana) == (ana, 1, 1, 0)


def test_streaks_and_head_to_head(duel, ana, ben, cy):
    for winner, loser in [(ana, ben), (ana, cy), (ana, ben), (ben, ana), (ana, ben)]:
        beat(duel, winner, loser)
    stats = statistics.of_player(ana)
    assert (stats.wins, stats.wins_by_chance, stats.streak, stats.best_streak) == (4, 2.5, 1, 3)
    assert statistics.of_player(ben).streak == 0
    assert statistics.rivals_of(ana) == [(ben, 4, 3, 1), (cy, 1, 1, 0)]
    assert statistics.between(ana, cy) == (cy, 1, 1, 0)
    assert statistics.between(ben, cy) is statistics.between(ana, ana) is None


def test_a_claimed_guests_matches_fall_into_the_accounts_streaks_in_order(ana, ben):
    guest = GuestFactory()
    for winner, loser in [(ana, ben), (ben, guest), (ana, ben), (guest, ben), (ana, ben)]:
        match = started_match([winner, loser])
        submit(match, loser, Resign())
        results.apply(match.id)
    guests.claim(guest, ana)
    stats = statistics.of_player(ana, Company.CASUAL)
    assert (stats.matches, stats.wins, stats.streak, statistics.of_player(guest).matches) == (5, 4, 3, 0)


def test_a_history_is_the_latest_ratings_oldest_first(duel, ana, ben, monkeypatch):
    monkeypatch.setattr(standings, "HISTORY_LENGTH", 2)
    shown = [beat(duel, ana, ben) and rating_of(ana, duel).skill.shown for _ in range(3)]
    rating = rating_of(ana, duel)
    assert standings.undated_history(rating) == [each for _, each in standings.history(rating)] == shown[1:]


@pytest.mark.slow
def test_a_rebuild_from_the_logs_equals_the_live_values(db, clock):
    people, guest, rng = UserFactory.create_batch(4), GuestFactory(), Random(5)
    pools = [PoolFactory(seats=2), PoolFactory(seats=3, beta=700)]
    matches = [started_match(seats, {"target": 0}) for seats in ([guest, None], [guest, people[0]])]
    for match in matches:
        play_on(match)
    for seed, pool in enumerate(pools * 3):
        matches.append(play_on(ranked_match(pool, *rng.sample(people, pool.seats)), seed=seed))
    # Workers need not take results in the order in which they came.
    for match in rng.sample(matches, len(matches)):
        results.apply(match.id)
    guests.claim(guest, people[0])
    live = everything([*people, guest])
    assert statistics.of_player(guest).matches == 1
    assert statistics.of_site().totals.uno_misses > 0
    for person in people:
        sums = msgspec.structs.astuple(statistics.sum_of(person.performances.all()))
        assert msgspec.structs.astuple(statistics.of_player(person))[: len(sums)] == pytest.approx(sums)

    Rating.objects.update(mu=1, matches=99)
    Rating.objects.create(pool=pools[0], player=guest)
    Performance.objects.update(wins=7)
    Career.objects.update(stats={"wins": 7})
    Result.objects.update(places=[])
    Ledger.objects.update(totals={})
    call_command("rebuild_ratings", stdout=(said := StringIO()))
    assert everything([*people, guest]) == live
    assert said.getvalue() == f"Rebuilt from {len(matches)} finished matches.\n"


def test_statistics_do_not_mix_editions(client, duel, ana, ben):
    beat(duel, ben, ana)
    for _ in range(2):
        beat(PoolFactory(options={"edition": "dos"}), ana, ben)

    def figures():
        profiles = [client.get(f"/api/v1/players/ana/{query}").json() for query in ("", "?edition=dos")]
        sites = [client.get(f"/api/v1/stats/{query}").json() for query in ("", "?edition=dos")]
        return [
            (profile["stats"]["wins"], profile["rivals"][0]["ahead"], site["matches"], site["totals"]["wins"])
            for profile, site in zip(profiles, sites, strict=True)
        ]

    assert figures() == [(0, 0, 1, 1), (2, 2, 2, 2)]
    call_command("rebuild_ratings", stdout=StringIO())
    assert figures() == [(0, 0, 1, 1), (2, 2, 2, 2)]
    assert statistics.editions_played(ana) == statistics.editions_played() == ["classic", "dos"]
    assert statistics.between(ana, ben, "dos").matches == 2
    assert client.get("/api/v1/stats/?edition=tres").status_code == 400

    page = client.get(reverse("profile", args=["ana"]), {"edition": "dos"}).text
    assert ("“Dos” called" in page, "Challenges won" in page) == (True, False)


def test_annulling_leaves_ratings_as_if_the_match_had_not_counted(ana, ben, cy):
    def played(pool, pairs):
        return [beat(pool, *pair) for pair in pairs]

    def ladder(pool):
        return set(pool.ratings.values_list("player", "mu", "sigma", "matches"))

    cheat, with_it, without = UserFactory(), PoolFactory(), PoolFactory()
    matches = played(with_it, [(ana, ben), (cheat, ana), (ana, cy), (cy, ben)])
    played(without, [(ana, ben), (ana, cy), (cy, ben)])
    assert ladder(with_it) != ladder(without)
    moderating.annul(matches[1])
    for _twice in range(2):
        tasks.correct_ratings()
    assert ladder(with_it) == ladder(without)
    annulled = ratings()
    results.rebuild(lambda done, total: None)
    assert ratings() == annulled


def test_leaderboard_pages_and_own_places_agree_through_ties_and_skip_closed_accounts(duel):
    players = UserFactory.create_batch(standings.PAGE_SIZE + 3)
    for number, player in enumerate([*players, UserFactory(is_active=False)]):
        Rating.objects.create(pool=duel, player=player, mu=1500 + number % 7 + number % 3 / 4)
    (first, has_more), (second, has_yet_more) = (
        standings.leaderboard(duel, False, after) for after in (0, 50)
    )
    assert (len(first), has_more, len(second), has_yet_more) == (50, True, 3, False)
    shown = [standing.rating.skill.shown for standing in first + second]
    assert shown == sorted(shown, reverse=True)
    assert shown[49] == shown[50]
    for row, standing in enumerate(first + second):
        assert standing.place == shown.index(shown[row]) + 1
        assert standing == standings.standing_of(standing.rating.player, duel, False)
        assert standings.page_of(standing) == row // 50 * 50


def test_the_last_move_does_not_wait_for_the_broker(
    ana, ben, monkeypatch, django_capture_on_commit_callbacks
):
    senders = Queue()
    monkeypatch.setattr(tasks.sweep_results, "delay", lambda: senders.put(current_thread()))
    match = dealt_match([ana, ben], ["R1", "W"], rules={"target": 0})
    with django_capture_on_commit_callbacks(execute=True):
        submit(match, ana, Play("R1"))
    assert senders.get(timeout=60) is not current_thread()
