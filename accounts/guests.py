"""Playing without an account, and keeping what was played on getting one."""

import secrets

from django.contrib.auth import login
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone

from accounts import names
from accounts.models import Block, User

# Sent with `guest` and `account`, inside a transaction. Each app moves over what it holds.
guest_claimed = Signal()


def needs_a_name(visitor: object) -> bool:
    """Bots need no introduction, so a guest is asked for a name only on meeting people."""
    return not isinstance(visitor, User) or (visitor.is_guest and not visitor.nickname)


def current_or_new_guest(request: HttpRequest, nickname: str = "") -> User:
    """The visitor's user, logging them in as a new guest if they have none."""
    user = request.user
    if not isinstance(user, User):
        user = User.objects.create_user(names.GUEST_PREFIX + secrets.token_hex(8), is_guest=True)
        login(request, user)
    if nickname and needs_a_name(user):
        user.nickname = nickname
        user.save(update_fields=["nickname"])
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
    # Signing up must not be a way out of a block.
    for block in Block.objects.filter(blocked=guest).exclude(blocker=account):
        Block.objects.get_or_create(blocker_id=block.blocker_id, blocked=account)
    guest_claimed.send(User, guest=guest, account=account)
