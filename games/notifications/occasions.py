"""Noting, in the transaction that causes it, what a player may have to be told. Nothing is sent here."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.dispatch import receiver
from django.utils import timezone

from accounts.guests import guest_claimed
from accounts.models import User
from games.engine import events as ev
from games.matches import signals
from games.matches.circumstances import Circumstances
from games.matches.deadlines import clock_ends
from games.matches.head import Head, person_on_the_clock
from games.matches.models import Match, Seat
from games.notifications.models import Kind, Notice
from games.records.entries import Entry

# Long enough for automatic moves to be made, and for someone at the table to be seen there.
_GRACE = timedelta(seconds=20)
_GRACE_FOR_INVITATION = timedelta(seconds=5)
_SHARE_OF_TURN_LEFT = 0.25


def reminder_time(match: Match, head: Head, circumstances: Circumstances) -> datetime | None:
    ends = clock_ends(head, match.turn_seconds, circumstances)
    return ends and ends - timedelta(seconds=_SHARE_OF_TURN_LEFT * (match.turn_seconds or 0))


@receiver(signals.appending)
def _note_events(match: Match, entries: list[Entry], head: Head, **details: Any) -> None:
    if not match.is_daily:
        return
    people = dict(Seat.objects.filter(match=match, player__is_bot=False).values_list("number", "player"))
    soon, seat = timezone.now() + _GRACE * settings.PAUSE_SCALE, person_on_the_clock(head.state)
    is_new_turn = any(isinstance(entry.event, ev.TurnBegan) for entry in entries)
    if is_new_turn or seat is None:
        match.notices.filter(kind__in=[Kind.TURN, Kind.TIME_LOW], outdated=False).update(outdated=True)

    notices = []
    if entries[0].seq == 1 or head.state.is_over:
        kind = Kind.ENDED if head.state.is_over else Kind.STARTED
        notices += [
            Notice(player_id=player, kind=kind, seq=head.seq, due_at=soon) for player in people.values()
        ]
    if seat in people:
        times = {
            Kind.TURN: soon if is_new_turn else None,
            Kind.TIME_LOW: reminder_time(match, head, Circumstances()),
        }
        notices += [
            Notice(player_id=people[seat], kind=kind, seq=head.turn_seq, due_at=due_at)
            for kind, due_at in times.items()
            if due_at
        ]
    _store(match, notices)


@receiver(signals.reseating)
def _note_invitations(match: Match, seats: list[Seat], **details: Any) -> None:
    invited = [seat.player for seat in seats if seat.invited and seat.player and not match.is_over]
    match.notices.filter(kind=Kind.INVITATION).exclude(player__in=invited).update(outdated=True)
    soon = timezone.now() + _GRACE_FOR_INVITATION * settings.PAUSE_SCALE
    people = [player for player in invited if not player.is_bot]
    _store(match, [Notice(player=player, kind=Kind.INVITATION, seq=0, due_at=soon) for player in people])


@receiver(guest_claimed)
def _hand_over(guest: User, account: User, **details: Any) -> None:
    guest.notices.exclude(match__notices__player=account).update(player=account)
    guest.subscriptions.update(player=account)


def _store(match: Match, notices: list[Notice]) -> None:
    for notice in notices:
        notice.match = match
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
