"""The one gate to a tournament. Its id or code is its invitation, except in a private club."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, User
from games.clubs import access as clubs
from games.matches import origins
from games.matches.codes import as_a_code
from games.matches.refusals import RefusedError, TableRefusal
from games.tournaments.models import CODE_LENGTH, Entrant, Presence, Tournament

# A private club's own roll says who may watch its tournaments.
origins.admit(
    Entrant.objects.exclude(presence=Presence.REMOVED).exclude(tournament__club__origin__is_private=True),
    "tournament__origin",
)
origins.admit(Tournament.objects.exclude(club__origin__is_private=True), "origin", "host")


def with_details() -> QuerySet[Tournament]:
    return Tournament.objects.select_related("host", "origin", "club__origin")


def tournament_for(tournament_id: str, visitor: object) -> Tournament:
    """``visitor`` is a user, or anything else for someone who is not logged in."""
    if found := _unless_hidden(with_details().filter(pk=tournament_id).first(), visitor):
        return found
    raise RefusedError(TableRefusal.NOT_FOUND, _("There is no such tournament."))


def find_by_code(typed: str, visitor: object) -> Tournament | None:
    return _unless_hidden(with_details().filter(code=as_a_code(typed)).first(), visitor)


def could_be_a_code(typed: str) -> bool:
    return len(as_a_code(typed)) == CODE_LENGTH


def visible_to(visitor: object) -> QuerySet[Tournament]:
    """For lists: the public ones, and those of the visitor and of their clubs."""
    if not isinstance(visitor, User):
        return with_details().filter(public=True)
    return with_details().filter(
        (Q(public=True) & ~Block.keeps_from(visitor, "host"))
        | Q(club__in=clubs.clubs_of(visitor))
        | _is_own(visitor)
    )


def of(player: User) -> QuerySet[Tournament]:
    """Those that ``player`` hosts or has entered."""
    return with_details().filter(_is_own(player))


def may_watch_tables(tournament: Tournament, user: User | None) -> bool:
    return tournament.public or origins.has(tournament.origin, user)


def _is_own(player: User) -> Q:
    entries = player.entries.exclude(presence=Presence.REMOVED)
    is_not_hidden = ~Q(club__origin__is_private=True) | Q(club__in=clubs.clubs_of(player))
    return (Q(host=player) | Q(pk__in=entries.values("tournament"))) & is_not_hidden


def _unless_hidden(tournament: Tournament | None, visitor: object) -> Tournament | None:
    user = visitor if isinstance(visitor, User) else None
    return None if tournament is None or origins.shuts_out(tournament.origin, user) else tournament
