"""What follows when a ranked match loses a player: bans for them, and the queue again for the others."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts.models import User
from games.engine import events as ev
from games.matches import log, signals
from games.matches.changes import Change, tell, tell_table
from games.matches.log.head import Head
from games.matches.models import Match, Seat
from games.ranking.models import Departure, Ticket

REMEMBERED_FOR = timedelta(days=7)
# By the number of departures. The first is free, since connections do drop.
BAN_MINUTES = (0, 0, 5, 15, 60, 6 * 60, 24 * 60)


def banned_until(player: User) -> datetime | None:
    now = timezone.now()
    recent = player.departures.filter(at__gt=now - REMEMBERED_FOR).values_list("at", flat=True)
    minutes = BAN_MINUTES[min(len(recent), len(BAN_MINUTES) - 1)]
    until = max(recent) + timedelta(minutes=minutes) if minutes else now
    return until if until > now else None


@transaction.atomic
def forgive(departures: QuerySet[Departure]) -> None:
    players = {departure.player for departure in departures}
    departures.delete()
    tell(players, Change.DEPARTURE_FORGIVEN)
    for player in players:
        _tell_of_ban(player)


@signals.appending.listen
def _note_departures(appending: signals.Appending) -> None:
    match, entries, head = appending
    if not match.ranked:
        return
    if head.state.is_over:
        match.tickets.all().delete()
    for entry in entries:
        match entry.event:
            case ev.Forfeited(number, reason):
                seat = match.seats.get(number=number)
                match.tickets.filter(player=seat.player).delete()
                # Resigning a duel costs the other player nothing.
                if reason == "timeouts" or not head.state.is_over:
                    _record(match, head, seat)
            case ev.MatchAborted("no_show") if match.pairing.is_challenge:
                # Nobody chose the moment of its start, and nobody asked for the queue.
                tell_table(match, Change.CHALLENGE_CALLED_OFF)
            case ev.MatchAborted("no_show"):
                _after_no_show(match, head)


def _after_no_show(match: Match, head: Head) -> None:
    pool, now = match.pairing.pool, timezone.now()
    oldest = pool.tickets.filter(match=None).aggregate(since=Min("since", default=now))["since"]
    front = {"since": min(oldest, now) - timedelta(milliseconds=1), "seen_at": now, "match": None}
    on_turn = log.head_at(match.id, head.seq - 1).state.turn
    for seat in Seat.objects.filter(match=match).exclude(player=None):
        # Over days, nobody need look before their own turn.
        if seat.awaited and (seat.number == on_turn or not match.is_daily):
            tell([seat.player], Change.NO_SHOW, match)
            _record(match, head, seat)
        else:
            Ticket.objects.update_or_create(pool=pool, player=seat.player, defaults=front)
            tell([seat.player], Change.CALLED_OFF, match)


def _record(match: Match, head: Head, seat: Seat) -> None:
    if seat.player and not head.state.bots:
        Departure.objects.create(player=seat.player, match=match)
        _tell_of_ban(seat.player)


def _tell_of_ban(player: User) -> None:
    if until := banned_until(player):
        tell([player], Change.QUEUE_BANNED, until=until)
