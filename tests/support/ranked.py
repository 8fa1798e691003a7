"""Ranked matches, made and finished through the real queue and writer."""

from games.engine.commands import Resign
from games.ranking import matchmaking, queue, results
from games.ranking.models import Rating, Ticket
from tests.support.factories import fresh, submit


def ranked_match(pool, *people):
    for person in people:
        queue.join(pool, person)
    matchmaking.seat_together(pool, [person.pk for person in people])
    return match_of(pool, people[0])


def match_of(pool, person):
    match = Ticket.objects.get(pool=pool, player=person).match
    return match and fresh(match)


def beat(pool, winner, *losers, applied=True):
    """The losers resign in this order."""
    match = ranked_match(pool, winner, *losers)
    for loser in losers:
        submit(match, loser, Resign())
    if applied:
        results.apply(match.id)
    return fresh(match)


def rating_of(person, pool, against_bots=False):
    return Rating.objects.get(player=person, pool=pool, against_bots=against_bots)
