"""Turning waiting tickets into matches."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations
from random import shuffle

from django.db import transaction
from django.utils import timezone

from accounts.models import Block
from games.matches.lobby import creating
from games.matches.models import Seat
from games.matches.refusals import RefusedError, TableRefusal
from games.ranking import queue
from games.ranking.grouping import Pair, Relations, Waiter, form_tables
from games.ranking.models import Pairing, Pool, Ticket
from games.ranking.skill import HOUSE_BOT_RATINGS, Skill, house_bot_for

# An hour in a live pool; two and a half days in a daily one.
_STEPS_REMEMBERED = 3600
# Few, since on SQLite moves wait for the commit.
_TABLES_A_COMMIT = 8


def seat_waiters(pool: Pool) -> None:
    tables = tables_for(pool)
    for first in range(0, len(tables), _TABLES_A_COMMIT):
        seat_together(pool, *tables[first : first + _TABLES_A_COMMIT])


def tables_for(pool: Pool) -> list[list[int]]:
    tickets, now = queue.waiting_in(pool), timezone.now()
    waiting_since = dict(tickets.values_list("player", "since"))
    if len(waiting_since) < pool.seats:
        return []
    step = timedelta(seconds=1) if pool.is_live else timedelta(minutes=1)
    players = tickets.values("player")
    ratings = dict(pool.ratings.filter(against_bots=False, player__in=players).values_list("player", "mu"))
    blocks = Block.objects.filter(blocker__in=players).values_list("blocker", "blocked")
    waiters = [
        Waiter(ratings.get(player, Skill().mu), player, (now - since) / step)
        for player, since in waiting_since.items()
    ]

    recent = pool.pairings.filter(at__gte=now - _STEPS_REMEMBERED * step).values("match")
    company = defaultdict(list)
    for match_id, player in Seat.objects.filter(match__in=recent).values_list("match", "player"):
        if player in waiting_since:
            company[match_id].append(player)
    meetings = Counter(Pair(pair) for table in company.values() for pair in combinations(table, 2))

    tables = form_tables(waiters, pool.seats, Relations(set(map(Pair, blocks)), meetings))
    return [[waiter.player for waiter in table] for table in tables]


def seat_with_bots(ticket: Ticket) -> None:
    """If people turned up in the meantime, the ticket keeps its match with them."""
    if not ticket.match_id and not queue.is_offered_bots(ticket):
        raise RefusedError(TableRefusal.TOO_SOON_FOR_BOTS)
    rating = ticket.player.ratings.filter(pool=ticket.pool, against_bots=True).first()
    seat_together(ticket.pool, [ticket.player_id], bots=house_bot_for(rating.skill if rating else Skill()))


@transaction.atomic
def seat_together(pool: Pool, *tables: list[int], bots: str = "") -> None:
    """Each table whose players are all still waiting. ``bots`` is the level of those who fill it up."""
    # Locked in one order, so that of two workers one waits, and then finds the tickets taken.
    waiting = pool.tickets.filter(player__in=set().union(*tables), match=None).order_by("pk")
    tickets = dict(waiting.select_for_update().values_list("player", "pk"))
    whole = [players for players in tables if tickets.keys() >= set(players)]
    if not whole:
        return
    seats = [_shuffled_seats(pool, players, bots) for players in whole]
    matches = creating.start_together(pool.table_settings(), seats, ranked=True)
    Pairing.objects.bulk_create(
        Pairing(match=match, pool=pool, bot_rating=HOUSE_BOT_RATINGS.get(bots)) for match in matches
    )
    for match, players in zip(matches, whole, strict=True):
        Ticket.objects.filter(pk__in=[tickets[player] for player in players]).update(match=match)
    queue.announce_change()


def _shuffled_seats(pool: Pool, players: list[int], bots: str) -> list[Seat]:
    seats = [Seat(player_id=player) for player in players]
    seats += [creating.bot_seat(bots) for _ in range(pool.seats - len(players))]
    shuffle(seats)
    return seats
