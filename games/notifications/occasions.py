"""Noting, in the transaction that causes it, what a player may have to be told. Nothing is sent here."""

from collections.abc import Iterable, Iterator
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
from games.notifications.models import Kind, Notice, Preferences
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
    if not match.is_daily and not _is_a_moderators(entries[-1].event):
        return
    people = dict(Seat.objects.filter(match=match, player__is_bot=False).values_list("number", "player"))
    soon = _after(_GRACE)
    news = [
        Notice(player_id=people[seat], kind=kind, seq=head.seq, due_at=soon)
        for kind, seats in _news(entries, head)
        for seat in seats
        if seat in people
    ]
    seat = person_on_the_clock(head.state)
    # An automatic draw can leave a choice that was not there when the player last looked.
    has_new_choice = any(
        isinstance(entry.event, ev.TurnBegan) or entry.automatic_for == seat for entry in entries
    )
    if has_new_choice or seat is None:
        match.notices.filter(kind__in=[Kind.TURN, Kind.TIME_LOW], outdated=False).update(outdated=True)
    # Taking a seat back from a stand-in starts a clock too.
    if seat in people and (has_new_choice or isinstance(entries[0].event, ev.PlayerReturned)):
        times = {Kind.TURN: soon, Kind.TIME_LOW: reminder_time(match, head, Circumstances())}
        seq = head.seq if has_new_choice else head.turn_seq
        news += [
            Notice(player_id=people[seat], kind=kind, seq=seq, due_at=at) for kind, at in times.items() if at
        ]
    _store(match, news)


def _news(entries: list[Entry], head: Head) -> Iterator[tuple[Kind, Iterable[int]]]:
    """Each kind of news that these events are, with the seats that it concerns."""
    state, last = head.state, entries[-1].event
    if _is_a_moderators(last):
        yield Kind.MODERATED, state.seats
    elif state.is_over:
        yield Kind.ENDED, state.seats
    elif isinstance(last, ev.MatchStarted):
        yield Kind.STARTED, state.seats
    elif isinstance(last, ev.StandInSeated) and last.seat not in state.forfeits:
        yield Kind.STAND_IN, [last.seat]


@receiver(signals.reseating)
def _note_invitations(match: Match, seats: list[Seat], **details: Any) -> None:
    invited = [seat.player for seat in seats if seat.invited and seat.player and not match.is_over]
    match.notices.filter(kind=Kind.INVITATION).exclude(player__in=invited).update(outdated=True)
    soon = _after(_GRACE_FOR_INVITATION)
    match.notices.filter(kind=Kind.INVITATION, player__in=invited, outdated=True).update(
        outdated=False, in_site=False, read=False, due_at=soon
    )
    people = [player for player in invited if not player.is_bot]
    _store(match, [Notice(player=player, kind=Kind.INVITATION, seq=0, due_at=soon) for player in people])


@receiver(signals.closing_by_moderator)
def _note_closing(match: Match, people: list[User], **details: Any) -> None:
    told, soon = [player for player in people if not player.is_bot], _after(_GRACE)
    _store(match, [Notice(player=player, kind=Kind.MODERATED, seq=0, due_at=soon) for player in told])


@receiver(guest_claimed)
def _hand_over(guest: User, account: User, **details: Any) -> None:
    guest.notices.exclude(match__notices__player=account).update(player=account)
    guest.subscriptions.update(player=account)
    if not Preferences.objects.filter(player=account).exists():
        Preferences.objects.filter(player=guest).update(player=account)


def _after(grace: timedelta) -> datetime:
    return timezone.now() + grace * settings.PAUSE_SCALE


def _is_a_moderators(event: ev.Event) -> bool:
    is_stopped = isinstance(event, ev.MatchAborted) and event.reason == "moderator"
    return is_stopped or isinstance(event, ev.ClockExtended | ev.ResultAnnulled)


def _store(match: Match, notices: list[Notice]) -> None:
    for notice in notices:
        notice.match = match
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
