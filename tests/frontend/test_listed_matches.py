"""What lists, profiles and the proof say of matches that are out of the ordinary."""

import re
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.utils.html import strip_tags

import frontend
from games.engine.commands import Play, Resign
from games.matches import moderating
from games.matches.models import Match
from games.notifications.models import Kind, Notice
from games.notifications.wording import headline
from games.ranking import ladders, results, standings
from games.ranking.models import Rating
from tests.support.factories import GuestFactory, UserFactory, dealt_match, started_match, submit
from tests.support.ranked import beat

HISTORY = "/players/ana/matches/"
LISTS = [HISTORY, "/players/ana/", "/matches/", "/"]
FOUR_HANDS = ["R1", "G1", "G2", "G3"]


@pytest.fixture
def read(client, ana):
    """The words of a page, as ana sees it."""
    client.force_login(ana)
    return lambda path: " ".join(strip_tags(client.get(path).text).split())


def found(client, query):
    return [row.match.id for row in client.get(HISTORY, query).context["rows"]]


def found_by_program(client, query):
    return [match["id"] for match in client.get(f"/api/v1{HISTORY}", query).json()["results"]]


def won_by_first(people, hands=FOUR_HANDS, **rules):
    match = dealt_match(people, hands[: len(people)], rules={"target": 0} | rules, public=True)
    submit(match, people[0], Play("R1"))
    results.apply(match.id)
    return match


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "cookie", "day"),
    [
        ("Asia/Tokyo", "", 18),
        ("", "Asia/Tokyo", 18),
        ("America/Lima", "Asia/Tokyo", 17),
        ("", "", 17),
        ("", "../Mars", 17),
    ],
)
def test_pages_show_and_filter_dates_in_the_viewers_zone_and_the_api_in_utc(
    client, read, ana, ben, setting, cookie, day
):
    match = won_by_first([ana, ben])
    Match.objects.update(created_at=datetime(2020, 5, 17, 23, 30, tzinfo=UTC))
    ana.time_zone, client.cookies["time_zone"] = setting, cookie
    ana.save()
    assert all(f"May {day}, 2020" in read(path) for path in LISTS)
    for asked in (17, 18):
        query = {"since": f"2020-05-{asked}", "until": f"2020-05-{asked}"}
        assert found(client, query) == [match.id] * (asked == day)
        assert found_by_program(client, query) == [match.id] * (asked == 17)


def test_no_page_writes_a_date_in_the_servers_zone():
    templates = Path(frontend.__file__).parent / "templates"
    in_servers_zone = re.compile(r"(?<!viewer_zone)\|(date|time)\b(?!:'c'|:viewer)")
    pages = [path for path in templates.rglob("*.html") if path.parent.name != "admin"]
    assert [path.name for path in pages if in_servers_zone.search(path.read_text())] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "on_the_page", "for_programs"),
    [
        ("Sprocket", "two_bots one_bot", ""),
        ("pix", "two_bots namesake", ""),
        ("Pixel", "two_bots namesake", "namesake"),
        ("bot", "two_bots one_bot", "two_bots one_bot"),
        (" BE ", "one_bot", ""),
        ("ben", "one_bot", "one_bot"),
        ("éLO", "guests", ""),
        ("gues", "guests", ""),
        ("guest-", "", ""),
        ("Domino", "", ""),
        (".*", "", ""),
        ("[\\ %", "", ""),
        ("ana", "", ""),
    ],
)
def test_the_opponent_filter_finds_any_part_of_a_name_as_shown(
    client, ana, ben, typed, on_the_page, for_programs
):
    tables = {
        "guests": [GuestFactory(nickname="Élodie"), GuestFactory(nickname="")],
        "namesake": [UserFactory(username="Pixel")],
        "one_bot": [ben, None],
        "two_bots": [None, None],
    }
    names = {started_match([ana, *others], public=True).id: name for name, others in tables.items()}
    assert [names[each] for each in found(client, {"opponent": typed})] == on_the_page.split()
    assert found_by_program(client, {"opponent_contains": typed}) == found(client, {"opponent": typed})
    assert [names[each] for each in found_by_program(client, {"opponent": typed})] == for_programs.split()


def test_a_partner_is_no_opponent_and_a_teams_loss_is_not_a_third_place(client, read, ana, ben, cy):
    match = won_by_first([ben, ana, None, cy], teams=True)
    for path in LISTS:
        assert re.search(r"With cy, against ben, Sprocket One round · [^·]* Lost Replay", read(path))
    for search in (found, found_by_program):
        assert (search(client, {"opponent": "cy"}), search(client, {"opponent": "ben"})) == ([], [match.id])
    assert "You against" not in read("/players/cy/")
    assert re.search("You against ben, in all matches ?ahead 0 · behind 1", read("/players/ben/"))

    won_by_first([ana, ben, cy, None])
    assert client.get("/api/v1/players/cy/").json()["against_me"]["matches"] == 1
    assert "ben, cy, Sprocket One round" in read(HISTORY)


def test_a_notice_names_a_partner_only_as_someone_to_play_with(ana, ben, cy):
    match = started_match([ben, ana, None, cy], {"teams": True})
    turn, invitation = (
        headline(Notice(player=ana, match=match, kind=kind)) for kind in (Kind.TURN, Kind.INVITATION)
    )
    assert turn == "Your turn against ben, Sprocket"
    assert invitation == "You are invited to play with ben, Sprocket, cy"


def test_a_place_shared_with_an_opponent_is_a_tie_and_one_shared_with_a_partner_is_not(read, ana, ben, cy):
    won_by_first([ben, ana, cy], ["R1", "G1", "B1"])
    won_by_first([ana, ben, cy, None], teams=True)
    assert re.findall(r"(Won|Tied \w+) Replay", read(HISTORY)) == ["Won", "Tied 2nd"]


def test_every_list_shows_the_rating_change_until_it_is_annulled(read, ana, ben, duel):
    match = beat(duel, ben, ana)
    loss = Rating.objects.get(player=ana).skill.shown - 1500
    assert loss < 0
    assert all(f"Ranked {loss} ·" in read(path) for path in LISTS)
    assert f"Ranked +{-loss} ·" in read("/players/ben/matches/")
    moderating.annul(match)
    ladders.correct_for_annulments()
    assert all("Ranked, but annulled ·" in read(path) for path in LISTS)


def test_a_match_that_goes_on_without_someone_is_not_theirs_to_resume(client, read, ana, ben, cy):
    match = dealt_match([ben, ana, cy], FOUR_HANDS[:3], rules={"scoring": "lowest_wins"})
    assert "To 500 points, lowest wins · you have 0 Resume" in read("/matches/")
    submit(match, ana, Resign())
    assert "lowest wins · you forfeited Watch" in read("/matches/")
    client.force_login(cy)
    assert "Resume" in read("/matches/")


def test_show_me_leads_to_the_page_of_a_long_tie_that_holds_the_player(client, duel):
    players = UserFactory.create_batch(standings.PAGE_SIZE + 1)
    Rating.objects.bulk_create(Rating(pool=duel, player=player) for player in players)
    client.force_login(players[-1])
    top = client.get("/leaderboards/duel/").text
    assert "Your place: 1 ·" in top
    assert "?after=50#me" in top


def test_a_banned_player_has_no_place_on_a_leaderboard_that_leaves_them_out(read, ben, duel):
    Rating.objects.create(pool=duel, player=ben)
    assert "Place 1" in read("/players/ben/")
    ben.is_active = False
    ben.save()
    assert "Place 1" not in read("/players/ben/")


def test_the_proof_claims_nothing_before_there_is_a_shuffle_to_check(read, ana, ben):
    match = started_match([ana, ben])
    assert "What this proves" not in read(f"/m/{match.id}/proof/")
    moderating.abort(match)
    words = read(f"/m/{match.id}/proof/")
    assert "ended before the first deal" in words
    assert "What this proves" not in words
