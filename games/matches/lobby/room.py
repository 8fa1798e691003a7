"""A waiting table, locked so that two people cannot take one seat."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import User
from games.engine.options import Pace, conflicts
from games.matches import changes, signals
from games.matches.changes import Change
from games.matches.descriptions.option_texts import sentence_for
from games.matches.live import feed
from games.matches.log import writer
from games.matches.models import Match, Seat, Status
from games.matches.queries.seat_names import keep_bot_names
from games.matches.refusals import RefusedError, TableRefusal, invalid

DEFAULT_TURN_SECONDS = {Pace.LIVE: 30, Pace.DAILY: 24 * 3600}
# How long a table may wait with nothing changing.
LIFETIME = {Pace.LIVE: timedelta(hours=3), Pace.DAILY: timedelta(days=7)}
# Whoever offered a live challenge must not find it started hours later.
LIVE_CHALLENGE_LIFETIME = timedelta(minutes=10)
# Long enough to switch to another app and send the invitation.
HOST_MAY_BE_AWAY = timedelta(minutes=2)

_NEWS_FOR_THE_SEATED = [
    Change.INVITATION_DECLINED,
    Change.MADE_HOST,
    Change.REPLACED_AS_HOST,
    Change.SETTINGS_CHANGED,
    Change.REMATCH_TAKEN_OVER,
]


def expiry(match: Match) -> datetime:
    if match.ranked and not match.is_daily:
        return match.updated_at + LIVE_CHALLENGE_LIFETIME
    return match.updated_at + LIFETIME[Pace(match.pace)]


def next_look(match: Match) -> datetime:
    """When a worker should next check on a waiting table: its expiry or, if it is live, its host."""
    return min(expiry(match), timezone.now() + HOST_MAY_BE_AWAY) if match.pace == Pace.LIVE else expiry(match)


class Room:
    """Change ``seats`` freely, in playing order. They are stored when the lock is released."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.seats = list(match.seats.select_related("player"))
        self.starting = False
        self._had_a_seat = set(self.people + self.invited)
        self._tellings: list[Callable[[], None]] = []

    @property
    def people(self) -> list[User]:
        return [seat.player for seat in self.seats if seat.player and not seat.invited]

    @property
    def invited(self) -> list[User]:
        return [seat.player for seat in self.seats if seat.player and seat.invited]

    def seat_of(self, user: User) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == user.pk), None)

    def first_open_seat(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.is_open), None)

    def tell(self, people: list[User], change: Change, reason: str = "") -> None:
        """Once the seats are stored, since a new seating settles older news."""
        self._tellings.append(partial(changes.tell, people, change, self.match, reason=reason))

    def vacate(self, seat: Seat) -> None:
        seat.player, seat.bot, seat.bot_name, seat.invited = None, "", "", False
        # The table is no longer the one that was agreed on, so its host decides when it starts.
        self.match.host_starts = True
        if self.match.ranked:
            self.close(Change.CHALLENGE_CLOSED)

    def start(self) -> None:
        """Start with those who are seated, dropping open seats and unanswered invitations."""
        self.tell(self.invited, Change.UNINVITED)
        self.seats = [seat for seat in self.seats if seat.is_taken]
        for conflict in conflicts(self.match.rules, len(self.seats), Pace(self.match.pace)):
            raise RefusedError(
                TableRefusal.TOO_FEW_PLAYERS, reason=sentence_for(conflict, self.match.rules.box)
            )
        if self.match.turn_seconds is None:
            self.match.turn_seconds = (
                DEFAULT_TURN_SECONDS[Pace(self.match.pace)] if len(self.people) > 1 else 0
            )
        for seat in self.seats:
            seat.awaited = self.match.ranked
        self.starting = True

    def close(self, why: Change, reason: str = "") -> None:
        self.match.status, self.match.code = Status.ABORTED, None
        self.tell(self.people + self.invited, why, reason)

    def hand_to(self, host: User) -> None:
        self.match.host = host
        self.tell([host], Change.MADE_HOST)

    def save(self) -> None:
        match = self.match
        if not match.is_over and not self.people:
            self.close(Change.UNINVITED)
        elif not match.is_over and match.host not in self.people:
            self.hand_to(self.people[0])
        if not match.is_over and not match.host_starts and all(seat.is_taken for seat in self.seats):
            self.start()

        match.updated_at = timezone.now()
        match.due_at = None if match.is_over else next_look(match)
        match.save()
        # Written afresh, since renumbering in place would trip the unique constraints.
        match.seats.all().delete()
        for number, seat in enumerate(self.seats):
            seat.pk, seat.match, seat.number = None, match, number
        keep_bot_names(self.seats)
        Seat.objects.bulk_create(self.seats)

        signals.reseating.send(signals.Reseating(match, self.seats))
        have_a_seat = set() if match.is_over else set(self.people + self.invited)
        if unseated := self._had_a_seat - have_a_seat:
            changes.settle(unseated, _NEWS_FOR_THE_SEATED, match)
        for telling in self._tellings:
            telling()
        feed.table_changed(match.id)
        if self.starting:
            writer.open_log(match, self.seats)


def lock(match_id: str) -> Match:
    return Match.objects.select_for_update().get(pk=match_id)


@contextmanager
def changing(match_id: str, *, host: User | None = None) -> Iterator[Room]:
    """Lock a waiting table for a change. With ``host``, only if that user is its host."""
    with transaction.atomic():
        match = lock(match_id)
        if host and match.host_id != host.pk:
            raise RefusedError(TableRefusal.NOT_HOST)
        if match.status != Status.WAITING:
            raise RefusedError(TableRefusal.TABLE_CLOSED if match.is_over else TableRefusal.ALREADY_STARTED)
        if host and match.ranked:
            raise invalid(gettext("A rated challenge starts as it was offered, once everyone has accepted."))
        room = Room(match)
        yield room
        room.save()
