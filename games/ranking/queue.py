"""Joining, watching and leaving a pool's queue."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.engine.options import Pace
from games.matches import log
from games.matches.changes import Change, tell
from games.matches.queries import limits, listings
from games.matches.refusals import RefusedError, TableRefusal, wait_until
from games.online import sending
from games.ranking import leaving
from games.ranking.models import Pool, Ticket

TOPIC = "queues"
LAPSES_AFTER = timedelta(seconds=20)
BOTS_OFFERED_AFTER = timedelta(seconds=15)
# So that a page that asks twice a second does not write twice a second.
_RENEWED_EVERY = timedelta(seconds=3)


class Line(NamedTuple):
    waiting: int
    oldest: datetime | None


def may_queue(user: User | None) -> bool:
    return user is not None and not user.is_guest and not user.is_bot


def lapsed() -> Q:
    # Subqueries, not joins: after waiting for a lock, PostgreSQL would not check `match` again inside a join.
    unseen = Q(pool__in=Pool.objects.filter(pace=Pace.LIVE), seen_at__lt=timezone.now() - LAPSES_AFTER)
    return Q(match=None) & (unseen | Q(pool__in=Pool.objects.filter(is_open=False)))


def _unlapsed_in(pool: Pool) -> QuerySet[Ticket]:
    """The opposite of ``lapsed``, at half the cost when the pool is at hand."""
    seated = Q(match__isnull=False)
    if not pool.is_open:
        return pool.tickets.filter(seated)
    return pool.tickets.filter(
        seated | Q(seen_at__gte=timezone.now() - LAPSES_AFTER) if pool.is_live else Q()
    )


def waiting_in(pool: Pool) -> QuerySet[Ticket]:
    if not pool.is_open:
        return pool.tickets.none()
    tickets, now = pool.tickets.filter(match=None, player__is_active=True), timezone.now()
    if pool.is_live:
        return tickets.filter(seen_at__gte=now - LAPSES_AFTER)
    # Their opponent would have to wait for the vacation to end.
    return tickets.exclude(player__vacations__end__gt=now)


def line_of(pool: Pool) -> Line:
    return Line(**waiting_in(pool).aggregate(waiting=Count("pk"), oldest=Min("since")))


def join(pool: Pool, player: User) -> Ticket:
    """Joining twice keeps the place. A person waits for, or plays, one live match at a time."""
    if may_queue(player) and player.tickets.exists() and (ticket := _still_good(pool, player)):
        return ticket
    # Before the transaction, for which moves on SQLite have to wait.
    require_may_play(pool, player)
    limits.require_room_for_a_match(player)
    with transaction.atomic():
        # Two requests at once must not end up in two live queues.
        User.objects.lock(player)
        announce_change()
        return _replace_tickets(pool, player) if player.tickets.exists() else player.tickets.create(pool=pool)


def require_may_play(pool: Pool, player: User) -> None:
    if not may_queue(player):
        raise RefusedError(TableRefusal.NOT_ELIGIBLE)
    if until := leaving.banned_until(player):
        raise RefusedError(TableRefusal.QUEUE_BANNED, wait=wait_until(until))
    _require_free_to_play(pool, player)


def leave_live_queues(player: User) -> None:
    """Check afterwards that they are free, so that a ticket which is being seated right now is not missed."""
    player.tickets.filter(match=None, pool__in=Pool.objects.filter(pace=Pace.LIVE)).delete()


def _still_good(pool: Pool, player: User) -> Ticket | None:
    ticket = ticket_of(pool, player)
    return ticket if ticket and (pool.is_live or not ticket.match_id) else None


def _replace_tickets(pool: Pool, player: User) -> Ticket:
    if ticket := _still_good(pool, player):
        return ticket
    if pool.is_live:
        leave_live_queues(player)
        _require_free_to_play(pool, player)
    player.tickets.filter(pool=pool).delete()
    return player.tickets.create(pool=pool)


def _require_free_to_play(pool: Pool, player: User) -> None:
    if pool.is_live and _is_in_a_live_match(player):
        raise RefusedError(TableRefusal.ALREADY_PLAYING)


def ticket_of(pool: Pool, player: User) -> Ticket | None:
    """Asking is also what keeps a live ticket from lapsing."""
    ticket, now = _unlapsed_in(pool).filter(player=player).first(), timezone.now()
    if ticket and not ticket.match_id and now - ticket.seen_at >= _RENEWED_EVERY:
        Ticket.objects.filter(pk=ticket.pk).update(seen_at=now)
    return ticket


def keep(wanted: Collection[tuple[int, str]]) -> list[Ticket]:
    """``ticket_of`` for many at once, each as a player's id and a pool's slug."""
    if not wanted:
        return []
    theirs = Ticket.objects.filter(~lapsed(), player__in=[player_id for player_id, _slug in wanted])
    tickets = [each for each in theirs.select_related("pool") if (each.player_id, each.pool.slug) in wanted]
    now = timezone.now()
    unrenewed = [each.pk for each in tickets if not each.match_id and now - each.seen_at >= _RENEWED_EVERY]
    Ticket.objects.filter(pk__in=unrenewed).update(seen_at=now)
    return tickets


def live_ticket_of(player: User) -> Ticket | None:
    """In any live pool: one that waits, or whose match they have yet to open."""
    is_pending = Q(match=None) | Q(match__seats__player=player, match__seats__awaited=True)
    return player.tickets.filter(~lapsed(), is_pending, pool__pace=Pace.LIVE).select_related("pool").first()


def announce_change() -> None:
    """How many are waiting, in any pool."""
    sending.announce(TOPIC)


def leave(pool: Pool, player: User) -> None:
    mine = pool.tickets.filter(player=player)
    if not mine.filter(match=None).delete()[0] and mine.exists():
        raise RefusedError(TableRefusal.ALREADY_STARTED)
    announce_change()


@transaction.atomic
def turn_away(tickets: QuerySet[Ticket]) -> None:
    """Empty the queue of a pool that is closed, or about to be deleted."""
    waiting = tickets.filter(match=None)
    tell(User.objects.filter(tickets__in=waiting), Change.POOL_CLOSED)
    waiting.delete()
    announce_change()


def is_offered_bots(ticket: Ticket) -> bool:
    return not ticket.match_id and timezone.now() - ticket.since >= BOTS_OFFERED_AFTER


def _is_in_a_live_match(player: User) -> bool:
    seats = listings.open_seats_of(player).filter(match__ranked=True, match__pace=Pace.LIVE)
    return any(seat.match.seq and seat.number not in log.latest(seat.match).state.forfeits for seat in seats)
