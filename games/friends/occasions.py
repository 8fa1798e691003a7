"""What a block does to two people, and what a guest takes into an account."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.guests import Claim, guest_claimed
from accounts.models import Block, User
from games.friends import actions
from games.friends.models import Friendship, Privacy
from games.matches.lobby import seating
from games.matches.models import Seat, Status
from games.matches.refusals import RefusedError


@receiver(post_save, sender=Block)
@transaction.atomic
def _part(instance: Block, **details: Any) -> None:
    """To the other it looks as if the friendship was ended, and the invitation declined or withdrawn."""
    one, other = instance.blocker, instance.blocked
    actions.remove(one, other)
    between = Q(player=one, match__host=other) | Q(player=other, match__host=one)
    for seat in Seat.objects.filter(between, invited=True, place=None, match__status=Status.WAITING):
        assert seat.player
        # It may have been answered in this instant.
        with suppress(RefusedError):
            seating.leave(seat.match_id, seat.player)


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    if not Privacy.objects.filter(player=account).exists():
        Privacy.objects.filter(player=guest).update(player=account)
    for old in list(Friendship.objects.of(guest.pk).select_related("asker", "asked")):
        other = old.other_than(guest)
        old.delete()
        User.objects.lock(account, other)
        if other == account or Block.stands_between(account, other):
            continue
        asker, asked = (account, other) if old.asker == guest else (other, account)
        kept = Friendship.objects.between(account, other).first()
        kept = kept or Friendship(asker=asker, asked=asked, since=old.since)
        kept.accepted |= old.accepted or kept.asker != asker
        kept.save()
