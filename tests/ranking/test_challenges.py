from datetime import timedelta

import pytest

from games.engine.commands import Resign
from games.matches import moderating
from games.matches.changes import Change
from games.matches.lobby import hosting, room, seating
from games.matches.refusals import RefusedError
from games.ranking import challenges, ladders, queue, repeats, results
from games.ranking.models import Departure, Pool, Rating, Ticket
from games.ranking.skill import Skill, after_match
from tests.api.conftest import api, error_of  # noqa: F401
from tests.support.audience import Sockets
from tests.support.factories import GuestFactory, UserFactory, fresh, submit
from tests.support.news import changes_shown_to, logged_in
from tests.support.ranked import beat, ranked_match, rating_of

pytestmark = pytest.mark.usefixtures("db")


@pytest.fixture
def call(request):
    return request.getfixturevalue("api")


def offered(pool, host, *others):
    return fresh(challenges.challenge(host, pool, [other.username for other in others]))


def won(pool, winner, *losers):
    match = offered(pool, winner, *losers)
    for loser in losers:
        seating.join(match.id, loser)
    for loser in losers:
        submit(match, loser, Resign())
    results.apply(match.id)
    Departure.objects.all().delete()
    return fresh(match)


def ladder():
    return list(Rating.objects.order_by("player").values_list("player", "mu", "sigma", "matches"))


def test_a_challenge_has_the_pools_rules_and_is_rated_once_accepted(call, ana, ben, duel):
    match = call(ana, "POST matches/", {"pool": "duel", "opponents": [{"player": "ben"}]}).json()
    table, route = match["table"], f"matches/{match['id']}/"
    assert (match["status"], table["ranked"], table["public"]) == ("waiting", True, True)
    assert (table["rules"]["target"], table["turn_seconds"]) == (duel.rules.target, duel.turn_seconds)
    assert call(ben, f"POST {route}join/").json()["status"] == "playing"
    call(ben, f"POST {route}commands/", {"id": "1", "type": "resign"})
    results.apply(match["id"])
    ratings = call(ana, f"GET {route}ratings/").json()
    assert (ratings["status"], ratings["pool"], ratings["weight"]) == ("rated", "duel", 1)
    assert rating_of(ana, duel).skill == after_match([Skill(), Skill()], [1, 2], duel.beta)[0]


@pytest.mark.parametrize(
    "fields",
    [
        {"pool": "none"},
        {"pool": ""},
        {"pool": "table"},
        {"rules": {"target": 0}},
        {"turn_seconds": 0},
        {"public": False},
        {"opponents": [{"bot": "easy"}]},
        {"opponents": [{"open": True}]},
        {"opponents": [{"player": "ana"}]},
        {"opponents": [{"player": "robot"}]},
        {"opponents": [{"player": "guest-1"}]},
    ],
)
def test_what_is_no_challenge(call, ana, ben, fields):
    UserFactory(username="robot", is_bot=True)
    GuestFactory(username="guest-1")
    answer = call(ana, "POST matches/", {"pool": "duel", "opponents": [{"player": "ben"}]} | fields)
    assert (error_of(answer), ana.seats.count()) == ((400, "invalid"), 0)


def test_only_those_who_may_play_ranked_can_offer_one(call, ana, ben, cy, duel):
    body = {"pool": "duel", "opponents": [{"player": "ben"}]}
    assert error_of(call(GuestFactory(), "POST matches/", body)) == (403, "not_eligible")
    match = ranked_match(duel, ana, cy)
    assert error_of(call(ana, "POST matches/", body)) == (409, "already_playing")
    Departure.objects.bulk_create(Departure(player=cy, match=match) for _ in range(2))
    assert error_of(call(cy, "POST matches/", body)) == (403, "queue_banned")


def test_it_cannot_start_while_anyone_is_in_a_live_match_and_takes_them_out_of_the_queue(ana, ben, cy, duel):
    match, other = offered(duel, ana, ben), ranked_match(duel, ana, cy)
    queue.join(duel, ben)
    with pytest.raises(RefusedError) as refusal:
        seating.join(match.id, ben)
    assert "ana is in another" in refusal.value.message
    assert (fresh(match).seat_of(ben).invited, ben.tickets.count()) == (True, 1)
    submit(other, cy, Resign())
    seating.join(match.id, ben)
    assert (fresh(match).status, ben.tickets.count()) == ("playing", 0)


def test_the_lobby_cannot_change_it(ana, ben, cy, duel):
    match = offered(duel, ana, ben)
    seat = str(match.seat_of(ben).pk)
    changes = [(hosting.start,), (hosting.add_seat,), (hosting.add_bot, "easy"), (hosting.invite, "cy")]
    for change, *arguments in [*changes, (hosting.remove, seat), (hosting.move_up, seat)]:
        with pytest.raises(RefusedError):
            change(match.id, ana, *arguments)
    with pytest.raises(RefusedError):
        seating.join(match.id, cy)
    assert "Add a bot" not in logged_in(ana).get(f"/m/{match.id}/").text
    assert [(each.player, each.invited) for each in fresh(match).seats.all()] == [(ana, False), (ben, True)]


@pytest.mark.parametrize("leaver", range(3))
def test_whoever_leaves_closes_it_and_the_others_are_told(leaver):
    people = UserFactory.create_batch(4)
    match = offered(Pool.objects.get(slug="table"), *people)
    seating.join(match.id, people[1])
    seating.leave(match.id, people.pop(leaver))
    assert fresh(match).status == "aborted"
    assert [changes_shown_to(each) for each in people] == [[Change.CHALLENGE_CLOSED]] * 3


def test_a_third_person_cannot_seat_two_who_have_blocked_each_other(call, ana, ben, cy):
    ben.blocks.create(blocked=cy)
    match = offered(Pool.objects.get(slug="table"), ana, ben, cy, UserFactory())
    seating.join(match.id, ben)
    assert error_of(call(cy, f"POST matches/{match.id}/join/")) == (403, "not_welcome")


def test_a_live_one_soon_expires(ana, ben, duel, clock):
    match = offered(duel, ana, ben)
    while not fresh(match).is_over:
        clock.run_next(match)
    assert fresh(match).updated_at - match.updated_at == room.LIVE_CHALLENGE_LIFETIME


def test_if_nobody_comes_it_is_called_off_with_no_penalty_and_no_queue(ana, ben, duel, clock):
    match = offered(duel, ana, ben)
    seating.join(match.id, ben)
    while not fresh(match).is_over:
        clock.run_next(match)
    assert fresh(match).abort_reason == "no_show"
    assert changes_shown_to(ana) == changes_shown_to(ben) == [Change.CHALLENGE_CALLED_OFF]
    assert (Ticket.objects.count(), Departure.objects.count()) == (0, 0)


def test_whoever_sees_their_cards_from_the_lobbys_socket_is_no_no_show(ana, ben, duel):
    sockets = Sockets(match := offered(duel, ana, ben))
    sockets.open(ana)
    seating.join(match.id, ben)
    sockets.hear("table")
    sockets.call_roll()
    assert [seat.awaited for seat in fresh(match).seats.all()] == [False, True]


def test_two_friends_cannot_farm_a_rating(ana, ben, cy, duel):
    won(duel, ana, ben)
    first_gain, gains = rating_of(ana, duel).mu - Skill().mu, []
    for number in range(12):
        before = rating_of(ana, duel).mu
        match = won(duel, ana, ben)
        gains.append(rating_of(ana, duel).mu - before)
        assert repeats.weight_of(match.pairing) == 0.5 ** (number + 1)
    assert gains == sorted(gains, reverse=True)
    assert 0 < sum(gains) < first_gain
    assert rating_of(ana, duel).skill.is_provisional
    assert (
        repeats.weight_of(won(duel, ana, cy).pairing) == repeats.weight_of(beat(duel, ana, ben).pairing) == 1
    )


def test_neither_taking_turns_as_host_nor_changing_the_others_helps(ana, ben):
    table = Pool.objects.get(slug="table")
    won(table, ana, ben, *UserFactory.create_batch(2))
    assert repeats.weight_of(won(table, ben, *UserFactory.create_batch(2), ana).pairing) == 0.5


def test_a_rebuild_and_an_annulment_give_the_same_figures(ana, ben, duel, clock):
    def play(winners):
        for winner in winners:
            clock.advance(timedelta(days=12).total_seconds())
            yield winner and won(duel, winner, ben if winner == ana else ana)

    matches = list(play([ana, ben, ana, ana, ben]))
    assert [repeats.weight_of(match.pairing) for match in matches] == [1, 0.5, 0.25, 0.25, 0.25]
    as_played = ladder()
    results.rebuild(lambda done, total: None)
    assert ladder() == as_played

    moderating.annul(matches[1])
    ladders.correct_for_annulments()
    corrected = ladder()
    results.rebuild(lambda done, total: None)
    assert ladder() == corrected != as_played
    ana, ben = UserFactory.create_batch(2)
    list(play([ana, None, ana, ana, ben]))
    assert [row[1:] for row in ladder()[2:]] == [row[1:] for row in corrected]


def test_the_pages_say_beforehand_how_much_it_counts(ana, ben, duel):
    hers, his = logged_in(ana), logged_in(ben)
    assert "It counts in full for your Duel" in hers.get("/players/ben/challenge/").text
    won(duel, ana, ben)
    [lobby] = {hers.post("/players/ben/challenge/", {"pool": "duel"}).url for _ in range(2)}
    for page in (his.get("/players/ana/challenge/"), his.get(lobby), his.get(f"{lobby}invitation/")):
        assert "It counts 50% for your Duel" in page.text
    refused = hers.post("/players/ben/challenge/", {"pool": "table", "other": ["nobody", "kept"]}).text
    assert "No player is called nobody" in refused
    assert 'value="kept"' in refused
