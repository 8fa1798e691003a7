"""Who may invite a person, and who sees them online."""

from django.db import transaction

from accounts.models import User
from games.friends import telling
from games.friends.models import Circle, Friendship, Privacy
from games.matches.queries import who_may_invite


@transaction.atomic
def choose(player: User, *, invited_by: Circle | None = None, seen_online_by: Circle | None = None) -> None:
    """What is None stays as it is."""
    chosen = {"invited_by": invited_by, "seen_online_by": seen_online_by}
    seen_before = Privacy.of(player).seen_online_by
    if changes := {name: circle for name, circle in chosen.items() if circle}:
        Privacy.objects.update_or_create(player=player, defaults=changes)
    if seen_online_by not in (None, seen_before):
        telling.tell_friends_of([player.pk])


@who_may_invite.condition
def _is_in_their_circle(host: User, player: User) -> bool:
    circle = Privacy.of(player).invited_by
    if circle == Circle.FRIENDS:
        return Friendship.objects.between(host, player).filter(accepted=True).exists()
    return circle == Circle.ANYONE
