"""A latecomer's request for a seat, until it is answered."""

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.refusals import Refusal
from games.matches import log
from games.matches.changes import Change, settle, tell
from games.matches.handovers import vacancies
from games.matches.live import feed
from games.matches.lobby import seating
from games.matches.models import Match, SeatRequest
from games.matches.queries import limits
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal, invalid

# So that a no cannot be worn down.
WAIT_AFTER_A_NO = timedelta(minutes=1)


@transaction.atomic
def ask(match: Match, user: User, seat: int | None = None) -> None:
    """For ``seat``, or else the first that is free. It replaces any earlier request of theirs."""
    state = log.as_recent_as(match).state
    vacancies.require_seats_can_change(match, state)
    if match.seat_of(user):
        raise invalid(_("You already have a seat at this table."))
    seating.require_welcome(match, user)
    limits.require_room_for_a_match(user)
    if match.seat_requests.filter(player=user, declined_at__gt=timezone.now() - WAIT_AFTER_A_NO).exists():
        raise RefusedError(TableRefusal.JUST_DECLINED)
    free, deciders = vacancies.at(match, state)
    # A bot's before a person's, who may come back.
    wanted = min(free, key=lambda number: number not in state.bots, default=None) if seat is None else seat
    if wanted not in free:
        raise RefusedError(TableRefusal.TABLE_FULL if seat is None else Refusal.SEAT_NOT_FREE)
    if match.seat_requests.filter(player=user, seat=wanted, declined_at=None).exists():
        return
    match.seat_requests.update_or_create(player=user, defaults={"seat": wanted, "declined_at": None})
    settle([user], [Change.SEAT_DECLINED, Change.SEAT_WENT_TO_ANOTHER], match)
    note_requests(match)
    # A host who is away may have only gone to send the invitation.
    absent_host = [own for own in match.seats.all() if own.number in free and own.player == match.host]
    tell([each.player for each in [*deciders, *absent_host]], Change.SEAT_ASKED_FOR, match)


@transaction.atomic
def withdraw(match: Match, user: User) -> None:
    """With nothing to withdraw, this is harmless."""
    if match.seat_requests.filter(player=user, declined_at=None).delete()[0]:
        note_requests(match)


@transaction.atomic
def decline(viewer: Viewer, asker: User) -> None:
    match, seat = viewer.match, viewer.require_seat()
    state = log.as_recent_as(match).state
    vacancies.require_seats_can_change(match, state)
    if all(decider.number != seat for decider in vacancies.at(match, state, here=seat).deciders):
        raise RefusedError(TableRefusal.NOT_HOST)
    if not match.seat_requests.filter(player=asker, declined_at=None).update(declined_at=timezone.now()):
        raise RefusedError(TableRefusal.NOT_ASKED)
    note_requests(match)
    tell([asker], Change.SEAT_DECLINED, match)


def waiting_at(match: Match, free: Sequence[int]) -> list[SeatRequest]:
    """Those that could be granted now, oldest first. One for a seat whose player is back lies dormant."""
    requests = match.seat_requests.filter(declined_at=None, seat__in=free, player__is_active=True)
    return [
        request
        for request in requests.select_related("player").order_by("pk")
        if not match.seat_of(request.player) and seating.is_welcome(match, request.player)
    ]


def note_requests(match: Match) -> None:
    """Bring the seats' summary, the host's notices and open pages into step with the requests."""
    waiting = match.seat_requests.filter(declined_at=None)
    match.seats.update(asked_for=Exists(waiting.filter(seat=OuterRef("number"))))
    if not waiting.exists():
        settle(User.objects.filter(seats__match=match), [Change.SEAT_ASKED_FOR], match)
    feed.table_changed(match.id)
