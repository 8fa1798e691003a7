"""A club's own tables: matches whose origin is the club's."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import Block, User
from games.clubs import access
from games.clubs.models import Club
from games.engine.options import Pace
from games.matches import origins
from games.matches.lobby import creating, seating
from games.matches.models import Admission, Match, Seat, Status
from games.matches.queries.access import visible_to, with_seats
from games.matches.refusals import RefusedError


def house_rules(club: Club) -> creating.TableSettings:
    return creating.TableSettings(
        club.rules, Pace(club.pace), club.turn_seconds, reactions_only=club.reactions_only, origin=club.origin
    )


@transaction.atomic
def open_table(club: Club, host: User) -> Match:
    """With the house rules. Whoever already hosts such a waiting table, as on a double press, gets it."""
    club = access.lock(club)
    access.require_member(club, host)
    settings = house_rules(club)
    for waiting in Match.objects.filter(origin=club.origin, status=Status.WAITING, host=host):
        if (waiting.rules, waiting.pace) == (settings.rules, settings.pace):
            return waiting
    seats = [creating.open_seat() for _seat in range(club.seats - 1)]
    return creating.create_match(host, settings, seats, starts_when_full=settings.pace == Pace.DAILY)


def matches_of(club: Club) -> QuerySet[Match]:
    """At its own tables and in its tournaments."""
    return Match.objects.filter(Q(origin=club.origin) | Q(origin__parent=club.origin))


def seen_by(club: Club, visitor: object) -> QuerySet[Match]:
    """Its own tables, newest first, but none that waits for a host with whom ``visitor`` has a block."""
    tables = with_seats().filter(visible_to(visitor), origin=club.origin).order_by("-created_at")
    tables = tables.exclude(status=Status.ABORTED, seq=0)
    if not isinstance(visitor, User):
        return tables
    return tables.exclude(Block.keeps_from(visitor, "host"), status=Status.WAITING)


def with_room_for(member: User) -> Exists:
    """Of a club: one of its tables is waiting, and has a seat that ``member`` could take."""
    seats = Seat.objects.filter(match=OuterRef("pk"), player=None, bot="")
    waiting = Match.objects.filter(Exists(seats), origin=OuterRef("origin"), status=Status.WAITING)
    removed = Admission.objects.filter(player=member, barred=True).values("match")
    return Exists(
        waiting.exclude(Q(seats__player=member) | Q(pk__in=removed) | Block.keeps_from(member, "host"))
    )


def show_out(club: Club, player: User) -> None:
    """They keep a seat at a match under way, and their past matches, but no longer see the others."""
    for match in Match.objects.filter(origin=club.origin, status=Status.WAITING, seats__player=player):
        # A refusal means that it has started in this instant.
        with suppress(RefusedError):
            seating.leave(match.id, player)
    Admission.objects.filter(match__in=matches_of(club), player=player, barred=False).delete()
    origins.recheck_watchers(club.origin, player)


def shut_the_door(club: Club) -> None:
    """Outsiders who came to watch are out. Those who have a seat keep it."""
    watching = Admission.objects.filter(match__in=matches_of(club), barred=False)
    watching.exclude(player__in=access.members_of(club)).delete()


def release(club: Club) -> None:
    """They play on, as ordinary private tables."""
    origins.recheck_watchers(club.origin)
    Match.objects.filter(origin=club.origin).update(origin=None)
