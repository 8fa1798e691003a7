"""Playing without an account, and keeping what was played on getting one."""

import secrets
from typing import NamedTuple

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Block, SiteSettings, User
from accounts.rates import PerMinute
from groundwork.signals import Signal


class Claim(NamedTuple):
    guest: User
    account: User


# Sent inside a transaction. Each app moves over what it holds.
guest_claimed = Signal[Claim]()

# For each address. A hall full of people shares one, and they all scan a tournament's code at once.
NEW_GUESTS = PerMinute("guests", 60)
AT_A_VENUE = PerMinute("guests_at_a_venue", 1000)


class NoGuestsError(Exception):
    """No guest can be made now. The message says why."""


def needs_a_name(visitor: object) -> bool:
    """Bots need no introduction, so a guest is asked for a name only on meeting people."""
    return not isinstance(visitor, User) or (visitor.is_guest and not visitor.nickname)


def new_username() -> str:
    return names.GUEST_PREFIX + secrets.token_hex(8)


def current_or_new_guest(
    request: HttpRequest, *, username: str = "", allowance: PerMinute = NEW_GUESTS
) -> User:
    """The visitor's user, logging them in as a new guest if they have none.

    Requests that give the same ``username``, from ``new_username``, become one guest.
    """
    user = request.user
    if not isinstance(user, User):
        if not SiteSettings.current().guests_open:
            raise NoGuestsError(_("This site takes no guests. Log in to play."))
        if not allowance.spend(request.META.get("REMOTE_ADDR")):
            raise NoGuestsError(
                _("Too many new guests have come from your network. Wait a minute, or log in.")
            )
        user, _is_new = User.objects.get_or_create(
            username=username or new_username(), is_guest=True, defaults={"password": make_password(None)}
        )
        login(request, user)
    return user


def renew_cookie(request: HttpRequest) -> None:
    """A guest's cookie is the only key to their matches, so it must not run out while they play."""
    today = timezone.now().date().isoformat()
    if isinstance(request.user, User) and request.user.is_guest and request.session.get("renewed") != today:
        request.session["renewed"] = today


@transaction.atomic
def claim(guest: User, account: User) -> None:
    for block in guest.blocks.exclude(blocked=account):
        Block.objects.get_or_create(blocker=account, blocked_id=block.blocked_id)
    # Signing up must not be a way out of a block, or of a mute.
    for block in Block.objects.filter(blocked=guest).exclude(blocker=account):
        Block.objects.get_or_create(blocker_id=block.blocker_id, blocked=account)
    account.muted_until = max(filter(None, [guest.muted_until, account.muted_until]), default=None)
    account.time_zone = account.time_zone or guest.time_zone
    account.language = account.language or guest.language
    is_signing_up = account.date_joined > guest.date_joined
    account.chosen_face = account.chosen_face or (guest.face if is_signing_up else guest.chosen_face)
    account.save(update_fields=["muted_until", "time_zone", "language", "chosen_face"])
    guest_claimed.send(Claim(guest, account))
    # Nobody can get back into this guest, so nobody could ask for its name to be erased.
    User.objects.filter(pk=guest.pk).update(nickname="", time_zone="", language="")
