import re

import pytest

from frontend import estimates
from games.engine.editions import EDITIONS
from games.engine.options import Pace, Rules
from games.matches.clock.speeds import BotSpeed
from games.matches.models import Match
from games.matches.queries.history import MatchFilter
from tests.frontend.test_choosing_an_edition import submitted
from tests.support.factories import waiting_match

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _as_ana(client, ana):
    client.force_login(ana)


def minutes_of(rules, seats=4, speed=BotSpeed.BRISK):
    return [int(number) for number in re.findall(r"\d+", estimates.in_words(rules, seats, Pace.LIVE, speed))]


@pytest.mark.parametrize(
    ("choice", "rules", "words"),
    [
        ({"length": "one_round", "rounds": "junk"}, Rules(target=0), "One round"),
        ({"length": "rounds", "rounds": " 5 "}, Rules(target=0, rounds=5), "5 rounds"),
        ({"length": "minutes", "minutes": 1}, Rules(target=2000, minutes=1), "1 minute, or to 2000 points"),
        ({"length": "target", "target": 120, "minutes": ""}, Rules(target=120), "To 120 points"),
    ],
)
def test_the_chosen_length_alone_counts_and_the_lobby_and_the_lists_say_it(client, choice, rules, words):
    lobby = submitted(client, "", public="on", bot_speed="instant", **choice).url
    assert (Match.objects.get().rules, Match.objects.get().speed) == (rules, "instant")
    assert "Bots move at once" in client.get(lobby).text
    for page in (lobby, "/"):
        assert words in client.get(page).text


@pytest.mark.parametrize(
    ("query", "choice", "reason"),
    [
        ("", {"length": "rounds", "rounds": 1}, "greater than or equal to 2"),
        ("", {"length": "minutes", "minutes": ""}, "This field is required."),
        ("", {"length": "rounds", "play_on": "on"}, "needs a match of one round"),
        ("", {"length": "years"}, "years is not one of the available choices"),
        ("pace=daily", {"length": "minutes", "minutes": 5}, "A time limit works only in live play."),
    ],
)
def test_a_length_that_cannot_be_played_is_explained(client, query, choice, reason):
    assert reason in submitted(client, query, **choice).text
    assert not Match.objects.exists()


@pytest.mark.parametrize("slug", EDITIONS)
def test_every_table_has_an_estimate_that_grows_with_the_length(slug):
    for seats in range(2, EDITIONS[slug].max_seats + 1):
        lengths = [{"target": 0}, {"rounds": 5}, {"rounds": 20}]
        one, five, twenty = (minutes_of(Rules(edition=slug, **length), seats) for length in lengths)
        assert 1 <= one[1] <= one[0] < five[0] < twenty[0]
        assert minutes_of(Rules(edition=slug, target=2000), seats)[0] > one[0]


def test_the_estimates_follow_the_form_and_say_nothing_of_what_is_wrong(client):
    def estimate(**values):
        fields = {"seats": 4, "bot_speed": "brisk", "rounds": 10} | values
        return re.search(r'"estimate-rounds"[^>]*>(.*?)<', client.get("/tables/new/estimates/", fields).text)[
            1
        ]

    changes = [{}, {"rounds": 2}, {"seats": 10}, {"bot_speed": "relaxed"}, {"edition": "no_mercy"}]
    assert len({estimate(**change) for change in changes}) == len(changes)
    assert re.fullmatch(r"About \d+ turns each.", estimate(pace="daily"))
    assert estimate(rounds="x") == estimate(seats=99) == estimate(edition="dos", seats=5) == ""


def test_a_table_that_can_have_no_more_seats_offers_none(client, ana):
    for open_seats, is_offered in ((2, True), (3, False)):
        match = waiting_match(ana, open_seats, {"edition": "dos"})
        assert ("Add a seat" in client.get(f"/m/{match.id}/").text) == is_offered


def test_history_counts_a_set_of_rounds_neither_as_one_round_nor_as_a_house_rule(ana):
    match = waiting_match(ana, rules={"target": 0, "rounds": 3})
    for rules, found in (("one_round", []), ("official", [match])):
        assert list(MatchFilter({"rules": rules}, ana, Match.objects.all()).qs) == found


def test_a_match_of_minutes_that_the_highest_score_would_cut_short_says_so():
    def words(edition):
        return estimates.in_words(
            Rules(edition=edition, target=2000, minutes=60), 10, Pace.LIVE, BotSpeed.BRISK
        )

    assert words("classic") == "Then everyone has one last turn."
    assert words("all_wild").startswith("Someone may reach 2000 points first")
