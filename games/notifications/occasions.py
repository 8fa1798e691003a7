"""Noting, in the transaction that causes it, what a player may have to be told. Nothing is sent here."""

from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from accounts.addresses import address_lost
from accounts.guests import Claim, guest_claimed
from accounts.models import User
from games.engine import events as ev
from games.matches import signals
from games.matches.changes import Change, tell
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.deadlines import clock_ends
from games.matches.log.head import Head, person_on_the_clock
from games.matches.models import Match, Seat
from games.notifications.models import Kind, Notice, Preferences

# Long enough for automatic moves to be made, and for someone at the table to be seen there.
_GRACE = timedelta(seconds=20)
_GRACE_FOR_INVITATION = timedelta(seconds=5)
_SHARE_OF_TURN_LEFT = 0.25
_MILESTONES: dict[type, Kind] = {ev.MatchStarted: Kind.STARTED, ev.MatchEnded: Kind.ENDED}


def reminder_time(match: Match, head: Head, circumstances: Circumstances) -> datetime | None:
    ends = clock_ends(head, match.turn_seconds, circumstances)
    return ends and ends - timedelta(seconds=_SHARE_OF_TURN_LEFT * (match.turn_seconds or 0))


@signals.appending.listen
def _note_events(appending: signals.Appending) -> None:
    match, entries, head = appending
    if not match.is_daily:
        return
    people = dict(Seat.objects.filter(match=match, player__is_bot=False).values_list("number", "player"))
    soon = _after(_GRACE)
    kind = _MILESTONES.get(type(entries[-1].event))
    news = [
        Notice(player_id=player, kind=kind, seq=head.seq, due_at=soon) for player in people.values() if kind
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


@signals.reseating.listen
def _note_invitations(reseating: signals.Reseating) -> None:
    match, seats = reseating
    invited = [seat.player for seat in seats if seat.invited and seat.player and not match.is_over]
    match.notices.filter(kind=Kind.INVITATION).exclude(player__in=invited).update(outdated=True)
    soon = _after(_GRACE_FOR_INVITATION)
    match.notices.filter(kind=Kind.INVITATION, player__in=invited, outdated=True).update(
        outdated=False, in_site=False, read=False, due_at=soon
    )
    people = [player for player in invited if not player.is_bot]
    _store(match, [Notice(player=player, kind=Kind.INVITATION, seq=0, due_at=soon) for player in people])


@address_lost.listen
def _tell_of_lost_address(player: User) -> None:
    tell([player], Change.ADDRESS_LOST)


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    guest.notices.exclude(match__in=Match.objects.filter(notices__player=account)).update(player=account)
    guest.subscriptions.update(player=account)
    if not Preferences.objects.filter(player=account).exists():
        Preferences.objects.filter(player=guest).update(player=account)


def _after(grace: timedelta) -> datetime:
    return timezone.now() + grace * settings.PAUSE_SCALE


def _store(match: Match, notices: list[Notice]) -> None:
    for notice in notices:
        notice.match = match
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
