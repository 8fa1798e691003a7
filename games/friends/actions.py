"""Making and ending friendships and blocks."""

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.guests import needs_a_name
from accounts.models import Block, User
from accounts.rates import PerMinute
from games.friends.models import Friendship
from games.matches.refusals import RefusedError, TableRefusal, invalid
from groundwork.bidi import isolated

MOST_FRIENDS = 1000
MOST_ASKED = 200
MOST_ASKING = 500
REQUESTS = PerMinute("friend_requests", 60)


@transaction.atomic
def add(player: User, other: User) -> None:
    """Ask or, if they have asked, accept. Doing it twice is harmless."""
    if player == other:
        raise invalid(_("You cannot add yourself as a friend."))
    # So that two who ask at once become friends, and no request slips past a block.
    User.objects.lock(player, other)
    if not other.is_active or Block.stands_between(player, other):
        raise invalid(_("You cannot add %(name)s as a friend.") % {"name": isolated(other.name)})
    friendship = Friendship.objects.between(player, other).first()
    if friendship is None:
        _require_may_ask(player, other)
        Friendship.objects.create(asker=player, asked=other)
    elif friendship.asked == player and not friendship.accepted:
        _require_room_for_a_friend(player)
        friendship.accepted, friendship.since = True, timezone.now()
        friendship.save()


@transaction.atomic
def remove(player: User, other: User) -> None:
    """Decline, withdraw or end it."""
    User.objects.lock(player, other)
    Friendship.objects.between(player, other).delete()


def block(player: User, other: User) -> None:
    if player == other:
        raise invalid(_("You cannot block yourself."))
    player.blocks.get_or_create(blocked=other)


def unblock(player: User, other: User) -> None:
    player.blocks.filter(blocked=other).delete()


def require_a_name(player: User) -> None:
    if needs_a_name(player):
        raise invalid(_("They could not tell who is asking. Choose a name in your settings, or sign up."))


def _require_may_ask(player: User, other: User) -> None:
    require_a_name(player)
    _require_room_for_a_friend(player)
    unanswered = Friendship.objects.of(player.pk, other.pk).filter(accepted=False)
    counts = unanswered.aggregate(mine=Count("pk", Q(asker=player)), theirs=Count("pk", Q(asked=other)))
    if counts["mine"] >= MOST_ASKED:
        reason = ngettext(
            "%(most)d of your requests is unanswered. Withdraw one first.",
            "%(most)d of your requests are unanswered. Withdraw one first.",
            MOST_ASKED,
        )
        raise RefusedError(TableRefusal.TOO_MANY_FRIENDS, reason % {"most": MOST_ASKED})
    if counts["theirs"] >= MOST_ASKING:
        reason = _("%(name)s has too many requests to answer. Try later.")
        raise RefusedError(TableRefusal.TOO_MANY_FRIENDS, reason % {"name": isolated(other.name)})
    if not REQUESTS.spend(player.pk):
        raise RefusedError(TableRefusal.THROTTLED, _("That is a lot of requests at once. Wait a minute."))


def _require_room_for_a_friend(player: User) -> None:
    # Those whom they have asked count too, since any of them may accept.
    if Friendship.objects.filter(Q(asker=player) | Q(asked=player, accepted=True)).count() >= MOST_FRIENDS:
        raise RefusedError(TableRefusal.TOO_MANY_FRIENDS, most=MOST_FRIENDS)
