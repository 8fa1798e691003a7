from games.clubs import members, running
from games.tournaments import hosting
from tests.support.clubs import club_of, season_table
from tests.support.news import changes_shown_to, logged_in
from tests.support.refusals import refused
from tests.support.tournaments import current, made, matches_of, play_round, seated


def what_is_open_to(client, tournament):
    route, match = f"/api/v1/tournaments/{tournament.pk}/", matches_of(tournament)[0]
    paths = [route, f"/t/{tournament.pk}/", f"/t/{tournament.pk}/standings.csv", f"/join/{tournament.code}/"]
    opened = [client.get(path).status_code != 404 for path in [*paths, f"/api/v1/matches/{match.id}/"]]
    listed = [
        tournament.pk in client.get(path).text for path in ("/", "/tournaments/", "/api/v1/tournaments/")
    ]
    return set(opened + listed)


def test_a_private_clubs_tournament_is_for_its_members_alone(four, client):
    ana, ben, member, outsider = four
    club = club_of(ana, ben, member, private=True)
    with refused("invalid"):
        made(ana, club=club, public=True)
    tournament = made(ana, [ana, ben], club=club)
    hosting.start(tournament.pk, ana)
    assert what_is_open_to(logged_in(member), tournament) == {True}
    assert what_is_open_to(logged_in(outsider), tournament) == what_is_open_to(client, tournament) == {False}
    assert logged_in(outsider).post(f"/api/v1/tournaments/{tournament.pk}/join/").status_code == 404
    wanted = {"name": "Cup", "club": club.slug}
    assert logged_in(outsider).post("/api/v1/tournaments/", wanted, "application/json").status_code == 404
    assert logged_in(ben).post("/api/v1/tournaments/", wanted, "application/json").json()["club"] == club.slug
    assert client.get(f"/t/screen/{tournament.screen_key}/").status_code == 200


def test_whoever_leaves_a_private_club_is_seated_no_more_and_hosts_no_more(ana, ben, cy):
    club = club_of(ana, ben, cy, private=True)
    tournament = made(cy, [ana, ben, cy], club=club)
    members.leave(club, cy)
    hosting.start(tournament.pk, ana)
    assert (seated(tournament), what_is_open_to(logged_in(cy), tournament)) == ({ana, ben}, {False})


def test_a_club_that_becomes_private_takes_its_tournaments_with_it(ana, ben, cy, client):
    club = club_of(ana, ben, private=False)
    tournament = made(ana, [ana, ben, cy], club=club, public=True)
    hosting.start(tournament.pk, ana)
    running.change(club, ana, running.Profile(club.name, private=True))
    assert (what_is_open_to(client, tournament), changes_shown_to(cy)) == ({False}, ["tournament_hidden"])
    play_round(tournament)
    hosting.start(tournament.pk, ana)
    assert (seated(tournament), current(tournament).public) == ({ana, ben}, False)


def test_its_matches_count_for_the_clubs_season(ana, ben):
    club = club_of(ana, ben)
    tournament = made(ana, [ana, ben], club=club)
    hosting.start(tournament.pk, ana)
    play_round(tournament)
    assert season_table(club) == [(1, "ana", 12), (2, "ben", 0)]
