"""Playing without an account, and keeping what was played on getting one."""

import secrets

from django.contrib.auth import login
from django.db import transaction
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Block, User

# Sent with `guest` and `account`, inside a transaction. Each app moves over what it holds.
guest_claimed = Signal()


def current_or_new_guest(request: HttpRequest, nickname: str = "") -> User:
    """The visitor's user, logging them in as a new guest if they have none."""
    if isinstance(request.user, User):
        return request.user
    username = names.GUEST_PREFIX + secrets.token_hex(8)
    guest = User.objects.create_user(username, is_guest=True, nickname=nickname or _("Guest"))
    login(request, guest)
    return guest


@transaction.atomic
def claim(guest: User, account: User) -> None:
    for block in guest.blocks.exclude(blocked=account):
        Block.objects.get_or_create(blocker=account, blocked_id=block.blocked_id)
    # Signing up must not be a way out of a block.
    for block in Block.objects.filter(blocked=guest).exclude(blocker=account):
        Block.objects.get_or_create(blocker_id=block.blocker_id, blocked=account)
    guest_claimed.send(User, guest=guest, account=account)
