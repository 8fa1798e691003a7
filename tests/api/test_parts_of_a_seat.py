"""When a seat changes hands, each holder is credited with their own part, and the last with the result."""

import json

import pytest

from accounts import guests
from games.coaching import tasks as coaching
from games.engine.commands import Play
from games.personal_data.download import everything_about
from games.personal_data.erasure import erase
from games.ranking import results, statistics
from games.records import export
from games.records.verify import FaultError, verify
from tests.support.factories import GuestFactory, dealt_match, fresh, started_match, submit
from tests.support.handovers import ask, hand_over
from tests.support.news import logged_in
from tests.support.records import exported, play_on

ONE_ROUND = {"target": 0, "uno_call": "off"}


def relay(clock, host, starter, finisher):
    """``starter`` plays one card of seat 1, and ``finisher`` two, with which the seat wins."""
    match = dealt_match([host, starter], ["R1 R2 R3 R4", "R7 R8 R9"], rules=ONE_ROUND, turn_seconds=600)
    submit(match, host, Play("R1"))
    submit(match, starter, Play("R7"))
    clock.advance(60)
    hand_over(match, 1, to=finisher, by=host)
    for user, card in [(host, "R2"), (finisher, "R8"), (host, "R3"), (finisher, "R9")]:
        submit(match, user, Play(card))
    results.apply(match.id)
    return fresh(match)


def record_of(player):
    stats = statistics.of_player(player)
    return stats.matches, stats.wins, stats.cards_played, stats.streak


def test_moves_go_to_whoever_made_them_and_the_result_to_whoever_finished(clock, ana, ben, cy):
    won = dealt_match([ben, None], ["R1", "G1"], rules=ONE_ROUND)
    submit(won, ben, Play("R1"))
    results.apply(won.id)
    relay(clock, ana, ben, cy)
    records = [(1, 0, 3, 0), (1, 1, 2, 1), (1, 1, 2, 1)]
    assert [record_of(player) for player in (ana, ben, cy)] == records
    assert (statistics.between(ana, ben), statistics.between(ana, cy).behind) == (None, 1)
    site = statistics.of_site()
    results.rebuild(lambda done, total: None)
    assert ([record_of(player) for player in (ana, ben, cy)], statistics.of_site()) == (records, site)


def test_it_is_in_the_history_and_the_data_of_both(api, clock, ana, ben, cy):
    match = relay(clock, ana, ben, cy)
    for page in ("/players/ben/matches/", "/players/ben/"):
        assert "Left early" in logged_in(ben).get(page).text
    assert logged_in(cy).get("/players/cy/matches/").context["rows"][0].seat.place == 1
    for result in ("won", "lost"):
        assert api(ben, f"GET me/matches/?result={result}").json()["results"] == []
    assert [(each.id, each.seat) for each in everything_about(ben)["matches"]] == [(match.id, None)]
    assert everything_about(ben)["records"]["matches.formerholder.player"][0]["seat"] == 1


def test_the_coach_reviews_each_holders_own_decisions(api, clock, ana, ben, cy):
    match = relay(clock, ana, ben, cy)
    route, handed_over = f"matches/{match.id}/review/", match.seats.all()[1].since_seq

    def decisions_reviewed(user, query=""):
        api(user, f"POST {route}{query}")
        coaching.review(match.reviews.latest("pk").pk)
        chances = api(user, f"GET {route}{query}").json()["review"]["chances"]
        return [chance["seq"] > handed_over for chance in chances]

    assert (decisions_reviewed(ben), decisions_reviewed(cy)) == ([False], [True, True])
    assert decisions_reviewed(ana, "?seat=1") == [True, True]


def test_erasing_an_account_takes_its_name_off_its_part_and_its_request_off_the_table(
    api, clock, ana, ben, cy
):
    match, running = relay(clock, ana, ben, cy), dealt_match([ana, None], ["R1", "G1"])
    ask(running, ben)
    erase(ben)
    assert "ben" not in api(ana, f"GET matches/{match.id}/timeline/").text + exported(match).decode()
    assert not running.seats.filter(asked_for=True).exists()


def test_a_guests_part_goes_to_the_account_that_they_log_in_to(clock, ana, ben, cy):
    match = relay(clock, ana, guest := GuestFactory(), cy)
    guests.guest_claimed.send(guests.Claim(guest, ben))
    assert (match.former_holders.get().player, record_of(ben)) == (ben, (0, 0, 1, 0))


def test_the_export_names_every_holder_verifies_and_replays(api, clock, ana, ben, cy):
    match = play_on(started_match([ana, ben, None], {"target": 0}, turn_seconds=600), commands=4)
    clock.advance(60)
    hand_over(match, 2, to=cy, by=ana)
    hand_over(match, 1, to="easy", by=ana)
    file = json.loads(exported(play_on(match)))
    assert [seat["name"] for seat in file["seats"]] == ["ana", "Sprocket", "cy"]
    assert len(verify(export.read(json.dumps(file).encode()))) == file["seq"]
    timeline = api(None, "POST replays/", json.dumps(file).encode()).json()
    assert [(each["name"], each["seat"]) for each in timeline["former_holders"]] == [
        ("Sprocket", 2),
        ("ben", 1),
    ]

    first, second = file["former_holders"]
    for holders in (
        [first, second | {"until": 2}],
        [first, second, second],
        [first, second | {"seat": 0}],
        [],
    ):
        with pytest.raises(FaultError):
            verify(export.read(json.dumps(file | {"former_holders": holders}).encode()))
