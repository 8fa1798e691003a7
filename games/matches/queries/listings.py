"""Lists of matches."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import Block, User
from games.matches.models import UNFINISHED, Match, Seat, Status
from games.matches.queries.access import visible_to, with_seats

# Of a seat: the table waits for its player, and not for a stand-in.
ON_THE_CLOCK = Q(match__turn=F("number"), match__clock_since__isnull=False)


def matches_of(user: User) -> QuerySet[Match]:
    """Practice from a position leaves no trace here once it is over."""
    return all_matches_of(user).filter(Q(exercise="") | Q(status=Status.PLAYING))


def all_matches_of(user: User) -> QuerySet[Match]:
    """With those in which they were replaced, once they are over."""
    left = user.former_seats.filter(match__status__in=[Status.FINISHED, Status.ABORTED]).values("match")
    return (
        with_seats().filter(pk__in=user.seats.order_by().values("match").union(left)).order_by("-updated_at")
    )


def open_seats_of(user: User) -> QuerySet[Seat]:
    """In matches that are waiting or being played."""
    return user.seats.filter(place=None, match__status__in=UNFINISHED)


def waiting_on(user: User) -> QuerySet[Seat]:
    """The seats at which it is ``user``'s turn, or to which they are invited."""
    return open_seats_of(user).filter(ON_THE_CLOCK | Q(invited=True))


def cut_short(user: User, count: int) -> list[Match]:
    """The latest that began and had no result, other than those that ``user`` dropped."""
    seats = user.seats.filter(place=None, match__status=Status.ABORTED, match__seq__gt=0)
    matches = with_seats().filter(pk__in=seats.values("match"), exercise="").exclude(abort_reason="dropped")
    return list(matches.order_by("-updated_at")[:count])


def history_of(player: User, visitor: object) -> QuerySet[Match]:
    """The matches that ``player`` has begun and that ``visitor`` may see."""
    return matches_of(player).filter(visible_to(visitor), seq__gt=0, exercise="")


def open_tables(user: User | None) -> QuerySet[Match]:
    """Public tables at which ``user`` could take a seat."""
    open_seats = Seat.objects.filter(match=OuterRef("pk"), player=None, bot="")
    tables = (
        with_seats().filter(Exists(open_seats), public=True, status=Status.WAITING).order_by("-created_at")
    )
    if user is None:
        return tables
    estranged = Seat.objects.filter(Block.keeps_from(user, "player"), match=OuterRef("pk"))
    return tables.exclude(seats__player=user).exclude(Exists(estranged))


def public_matches_in_play() -> QuerySet[Match]:
    return with_seats().filter(public=True, status=Status.PLAYING).order_by("-created_at")
