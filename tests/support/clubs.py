from games.clubs import members, running, standings, tables
from games.engine.commands import Play
from games.matches.lobby import creating, seating
from games.matches.models import Seat
from tests.support.factories import deal, fresh, submit

_HANDS = ["R1", "G1 G2", "G3 G4", "G5 G6"]


def club_of(founder, *others, name="The Garcías", **profile):
    club = running.found(founder, running.Profile(name, **profile))
    for player in others:
        members.join(club, player)
    return club


def playing_at(club, *people):
    """Seat 0 is about to win, and the others will be placed in order. None is a house bot."""
    seats = [Seat(player=user, invited=True) if user else creating.bot_seat("normal") for user in people[1:]]
    match = creating.create_match(people[0], tables.house_rules(club), seats)
    for user in filter(None, people[1:]):
        seating.join(match.id, user)
    return deal(match, _HANDS[: len(people)])


def finish(match):
    submit(match, match.seats.first().player, Play("R1"))
    return fresh(match)


def played_at(club, *people):
    return finish(playing_at(club, *people))


def season_table(club, number=None):
    season = club.seasons.get(number=number) if number else standings.current_season(club)
    return [(row.place, row.player.name, row.points) for row in standings.table_of(season)]
