"""Joining a club, leaving it, and who runs it."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, User
from games.clubs import access, closing, live, signals, tables
from games.clubs.models import Club, Membership
from games.matches.changes import Change, tell
from games.matches.codes import new_key
from games.matches.refusals import RefusedError, TableRefusal, invalid
from groundwork.bidi import isolated

MOST_MEMBERS = 2000
MOST_CLUBS = 100


def roll_of(club: Club) -> QuerySet[Membership]:
    """The admins, then the longest-standing."""
    return club.memberships.select_related("player").order_by("-is_admin", "pk")


def is_welcome(club: Club, user: User) -> bool:
    estranged_admins = access.admins_of(club).filter(Block.keeps_from(user))
    return not club.removals.filter(player=user).exists() and not estranged_admins.exists()


def require_room_for_a_club(user: User) -> None:
    if user.memberships.count() >= MOST_CLUBS:
        raise RefusedError(TableRefusal.TOO_MANY_CLUBS, most=MOST_CLUBS)


@transaction.atomic
def join(club: Club, user: User) -> None:
    """For someone who has passed the gate, by the open door or the invitation. Twice is harmless."""
    club = access.lock(club)
    if access.is_member(club, user):
        return
    if not is_welcome(club, user):
        raise RefusedError(TableRefusal.NOT_WELCOME, _("You cannot join this club."))
    if club.memberships.count() >= MOST_MEMBERS:
        raise RefusedError(TableRefusal.CLUB_FULL, most=MOST_MEMBERS)
    require_room_for_a_club(user)
    club.memberships.create(player=user)
    live.changed(club.origin_id)


@transaction.atomic
def leave(club: Club, user: User) -> None:
    club = access.lock(club)
    access.require_member(club, user)
    _depart(club, user)
    keep_in_hand(club)


def leave_all(user: User) -> None:
    for club in access.clubs_of(user):
        with suppress(RefusedError):
            leave(club, user)


@transaction.atomic
def remove(club: Club, admin: User, player: User) -> None:
    club = access.lock(club)
    access.require_admin(club, admin)
    if player == admin:
        raise invalid(_("You cannot remove yourself. You can leave the club."))
    if club.removals.filter(player=player).exists():
        return
    _membership(club, player)
    _depart(club, player)
    club.removals.create(player=player)
    # Or they could come straight back by the old link, as a new guest.
    Club.objects.filter(pk=club.pk).update(key=new_key())
    tell([player], Change.REMOVED_FROM_CLUB, origin=club.origin)


@transaction.atomic
def let_back_in(club: Club, admin: User, player: User) -> None:
    """They choose whether to come."""
    access.require_admin(club, admin)
    if club.removals.filter(player=player).delete()[0]:
        tell([player], Change.LET_BACK_INTO_CLUB, origin=club.origin)


@transaction.atomic
def set_admin(club: Club, admin: User, player: User, *, is_admin: bool) -> None:
    club = access.lock(club)
    access.require_admin(club, admin)
    membership = _membership(club, player)
    if membership.is_admin == is_admin:
        return
    if not is_admin and not _active_admins().filter(club=club).exclude(player=player).exists():
        raise RefusedError(TableRefusal.LAST_ADMIN)
    membership.is_admin = is_admin
    membership.save()
    live.changed(club.origin_id)
    if player != admin:
        change = Change.MADE_CLUB_ADMIN if is_admin else Change.NO_LONGER_CLUB_ADMIN
        tell([player], change, origin=club.origin)


def unattended() -> QuerySet[Club]:
    return Club.objects.exclude(Exists(_active_admins().filter(club=OuterRef("pk"))))


@transaction.atomic
def keep_in_hand(club: Club) -> None:
    """With no admin who can act, the longest-standing member becomes one. With no members, it closes."""
    club = access.lock(club)
    if _active_admins().filter(club=club).exists():
        return
    # A guest may lose their cookie, and a program reads no notices.
    heirs = club.memberships.filter(player__is_active=True).order_by(
        "player__is_bot", "player__is_guest", "pk"
    )
    if heir := heirs.first():
        heir.is_admin = True
        heir.save()
        live.changed(club.origin_id)
        tell([heir.player], Change.INHERITED_CLUB, origin=club.origin)
    elif not club.memberships.exists():
        closing.close(club)


def _active_admins() -> QuerySet[Membership]:
    return Membership.objects.filter(is_admin=True, player__is_active=True)


def _membership(club: Club, player: User) -> Membership:
    if (membership := club.memberships.filter(player=player).first()) is None:
        raise invalid(_("%(name)s is not a member of this club.") % {"name": isolated(player.name)})
    return membership


def _depart(club: Club, player: User) -> None:
    club.memberships.filter(player=player).delete()
    tables.show_out(club, player)
    signals.departed.send(signals.Departure(club, player))
    live.changed(club.origin_id)
