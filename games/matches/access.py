"""The one gate to a match. To an outsider, a private match does not exist."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.utils import timezone

from accounts.models import User
from games.matches.models import Admission, Match, Seat, Status, Vacation
from games.matches.refusals import RefusedError, TableRefusal

# So that a program that asks many times a second does not write as often.
_NOTED_EVERY = timedelta(seconds=2)


class Viewer(NamedTuple):
    """Someone allowed to look at a match. Members are seated or invited; others only pass by."""

    match: Match
    user: User | None
    seat: int | None
    is_member: bool

    def require_user(self) -> User:
        if self.user is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        return self.user

    def require_seat(self) -> int:
        if self.seat is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        return self.seat


def with_seats() -> QuerySet[Match]:
    vacations = Vacation.objects.filter(player=OuterRef("player"), end__gt=timezone.now()).order_by("-end")
    until = Subquery(vacations.values("end")[:1])
    seats = Seat.objects.select_related("player").annotate(vacation_until=until)  # type: ignore[no-redef]
    return Match.objects.select_related("rematch").prefetch_related(Prefetch("seats", seats))


def visible_to(visitor: object) -> Q:
    """The gate of ``viewer_of``, for lists."""
    if not isinstance(visitor, User):
        return Q(public=True)
    seated = Seat.objects.filter(match=OuterRef("pk"), player=visitor)
    admitted = Admission.objects.filter(match=OuterRef("pk"), player=visitor, barred=False)
    return Q(public=True) | Q(Exists(seated)) | Q(Exists(admitted))


def viewer_of(match_id: str, visitor: object) -> Viewer:
    """``visitor`` is a user, or anything else for someone who is not logged in."""
    user = visitor if isinstance(visitor, User) else None
    try:
        match = with_seats().get(pk=match_id)
    except Match.DoesNotExist:
        raise RefusedError(TableRefusal.NOT_FOUND) from None
    if seat := match.seat_of(user):
        _note_visit(match, seat)
        return Viewer(match, user, seat.number, is_member=True)
    is_member = user is not None and match.admissions.filter(player=user, barred=False).exists()
    if not is_member and not match.public:
        raise RefusedError(TableRefusal.NOT_FOUND)
    return Viewer(match, user, None, is_member)


def require_may_ask_to_join(match_id: str, user: User) -> None:
    """Programs have no invitation link. An id cannot be guessed, so while a seat is open it serves as one."""
    if not Seat.objects.filter(match=match_id, match__status=Status.WAITING, player=None, bot="").exists():
        viewer_of(match_id, user)


def _note_visit(match: Match, seat: Seat) -> None:
    """At the gate, because whoever could have seen their cards is neither a no-show nor away."""
    if seat.awaited and not match.is_over:
        Seat.objects.filter(pk=seat.pk).update(awaited=False)
    now = timezone.now()
    can_be_missed = match.status == Status.PLAYING and not match.turn_seconds and not match.is_practice
    if can_be_missed and (seat.here_at is None or now - seat.here_at >= _NOTED_EVERY):
        Seat.objects.filter(pk=seat.pk).update(here_at=now)
