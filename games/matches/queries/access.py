"""The one gate to a match. To an outsider, a private match does not exist."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet, Subquery, prefetch_related_objects
from django.utils import timezone

from accounts.models import User
from games.matches import origins
from games.matches.log.head import Head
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
    # The event in which they were handed their seat, or 0.
    since: int = 0

    def seat_in(self, head: Head) -> int | None:
        """Their seat if it is theirs as of ``head``, which may be older than this viewer, or newer."""
        return self.seat if self.seat is not None and head.held_since(self.seat) == self.since else None

    def seat_at(self, seq: int) -> int | None:
        """The same for an event, which must be no newer than this viewer."""
        return self.seat if seq >= self.since else None

    def require_user(self) -> User:
        if self.user is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        return self.user

    def require_seat(self) -> int:
        if self.seat is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        return self.seat


def with_seats() -> QuerySet[Match]:
    return Match.objects.select_related("rematch", "origin").prefetch_related(_seats(with_vacations=True))


def _seats(*, with_vacations: bool) -> Prefetch:  # type: ignore[type-arg]
    seats = Seat.objects.select_related("player")
    if not with_vacations:
        return Prefetch("seats", seats)
    vacations = Vacation.objects.filter(player=OuterRef("player"), end__gt=timezone.now()).order_by("-end")
    until = Subquery(vacations.values("end")[:1])
    return Prefetch("seats", seats.annotate(vacation_until=until))  # type: ignore[no-redef]


def visible_to(visitor: object) -> Q:
    """The gate of ``viewer_of``, for lists."""
    if not isinstance(visitor, User):
        return Q(public=True)
    seated = Seat.objects.filter(match=OuterRef("pk"), player=visitor)
    admitted = Admission.objects.filter(match=OuterRef("pk"), player=visitor, barred=False)
    return Q(public=True) | Q(Exists(seated)) | Q(Exists(admitted)) | origins.open_to(visitor)


def viewer_of(match_id: str, visitor: object) -> Viewer:
    """``visitor`` is a user, or anything else for someone who is not logged in."""
    user = visitor if isinstance(visitor, User) else None
    try:
        match = Match.objects.select_related("origin").get(pk=match_id)
    except Match.DoesNotExist:
        raise RefusedError(TableRefusal.NOT_FOUND) from None
    # Most requests come through here, and `with_seats` would cost a live match twice as much.
    prefetch_related_objects([match], _seats(with_vacations=match.is_daily))
    [viewer] = viewers_of([(match, user)])
    if viewer is None:
        raise RefusedError(TableRefusal.NOT_FOUND)
    note_visits([viewer])
    return viewer


def viewers_of(asking: Sequence[tuple[Match, User | None]]) -> list[Viewer | None]:
    """The gate itself, for matches from ``with_seats``. Whoever then shows a match calls ``note_visits``."""
    unseated = [(match, user) for match, user in asking if user and not match.seat_of(user)]
    admitted = _admitted_among(unseated)
    insiders = origins.admitted_among(
        [(match.origin, user) for match, user in unseated if match.origin and not match.public]
    )
    viewers: list[Viewer | None] = []
    for match, user in asking:
        seat = match.seat_of(user)
        is_member = user is not None and (seat is not None or (match.id, user.pk) in admitted)
        viewer = Viewer(match, user, seat.number if seat else None, is_member, seat.since_seq if seat else 0)
        viewers.append(viewer if is_member or match.public or (match.origin, user) in insiders else None)
    return viewers


def require_may_ask_to_join(match_id: str, user: User) -> None:
    """Programs have no invitation link. An id cannot be guessed, so while a seat is open it serves as one."""
    open_seats = Seat.objects.filter(match=match_id, match__status=Status.WAITING, player=None, bot="")
    if not open_seats.exclude(match__origin__is_private=True).exists():
        viewer_of(match_id, user)


def note_visits(viewers: Sequence[Viewer]) -> None:
    """Whoever could have seen their cards is neither a no-show nor away."""
    seated = [(match, seat) for match, user, *_rest in viewers if (seat := match.seat_of(user))]
    if awaited := [seat.pk for match, seat in seated if seat.awaited and not match.is_over]:
        Seat.objects.filter(pk__in=awaited).update(awaited=False)
    _note_here([seat for match, seat in seated if _can_be_missed(match)])


def note_polling(viewer: Viewer) -> None:
    """With a clock, a move notes no visit, so a program that has no socket is seen by its reading."""
    match, seat = viewer.match, viewer.match.seat_of(viewer.user)
    if seat and match.status == Status.PLAYING and match.turn_seconds and match.seats_can_change:
        _note_here([seat])


def _note_here(seats: Sequence[Seat]) -> None:
    now = timezone.now()
    if unnoted := [seat.pk for seat in seats if seat.here_at is None or now - seat.here_at >= _NOTED_EVERY]:
        Seat.objects.filter(pk__in=unnoted).update(here_at=now)


def _can_be_missed(match: Match) -> bool:
    return match.status == Status.PLAYING and not match.turn_seconds and not match.is_practice


def _admitted_among(unseated: Sequence[tuple[Match, User]]) -> set[tuple[str, int]]:
    if not unseated:
        return set()
    matches, users = zip(*unseated, strict=True)
    admissions = Admission.objects.filter(match__in=set(matches), player__in=set(users), barred=False)
    return set(admissions.values_list("match", "player"))
