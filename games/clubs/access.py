"""The one gate to a club. To an outsider, a private club does not exist."""

from django.db.models import Count, Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from games.clubs.models import Club, Membership
from games.matches.refusals import RefusedError, TableRefusal
from groundwork.text import one_line


def club_for(slug: str, visitor: object, key: str = "") -> Club:
    """``visitor`` is a user, or anything else for a stranger. ``key`` is that of an invitation link."""
    is_visible = Q(origin__is_private=False) | Q(pk__in=_memberships_of(visitor).values("club")) | Q(key=key)
    return _one_of(_clubs().filter(is_visible, slug=slug))


def lock(club: Club) -> Club:
    """The club as it now stands, held until the transaction ends. It may have closed meanwhile."""
    return _one_of(_clubs().select_for_update(no_key=True, of=["self"]).filter(pk=club.pk))


def clubs_of(visitor: object) -> QuerySet[Club]:
    return _clubs().filter(pk__in=_memberships_of(visitor).values("club")).order_by("search_key")


def open_clubs(search: str = "") -> QuerySet[Club]:
    """Those with ``search`` in their names, whatever the case, accents and spaces."""
    key = names.search_key_of(one_line(search))
    return _clubs().filter(origin__is_private=False, search_key__contains=key)


def with_sizes(clubs: QuerySet[Club]) -> QuerySet[Club]:
    return clubs.annotate(size=Count("memberships"))  # type: ignore[no-redef]


def members_of(club: Club) -> QuerySet[User]:
    return User.objects.filter(memberships__club=club)


def admins_of(club: Club) -> QuerySet[User]:
    return User.objects.filter(memberships__club=club, memberships__is_admin=True)


def membership_of(club: Club, visitor: object) -> Membership | None:
    return _memberships_of(visitor).filter(club=club).first()


def is_member(club: Club, visitor: object) -> bool:
    return membership_of(club, visitor) is not None


def is_admin(club: Club, visitor: object) -> bool:
    return _memberships_of(visitor).filter(club=club, is_admin=True).exists()


def require_member(club: Club, user: User) -> None:
    if not is_member(club, user):
        raise RefusedError(TableRefusal.NOT_MEMBER)


def require_admin(club: Club, user: User) -> None:
    if not is_admin(club, user):
        raise RefusedError(TableRefusal.NOT_ADMIN)


def invitation_path(club: Club, visitor: object) -> str | None:
    """An open club's needs no secret. Only its admins have a private club's."""
    if not club.is_private:
        return reverse("join_club", args=[club.slug])
    return reverse("join_club", args=[club.slug, club.key]) if is_admin(club, visitor) else None


def _clubs() -> QuerySet[Club]:
    return Club.objects.select_related("origin")


def _memberships_of(visitor: object) -> QuerySet[Membership]:
    return visitor.memberships.all() if isinstance(visitor, User) else Membership.objects.none()


def _one_of(clubs: QuerySet[Club]) -> Club:
    if (club := clubs.first()) is None:
        raise RefusedError(TableRefusal.NOT_FOUND, _("There is no such club."))
    return club
