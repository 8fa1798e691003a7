"""Friends on pages that are about something else."""

from django import template

from accounts.models import User
from games.friends import contacts, inviting
from games.friends.contacts import Contact
from games.matches.models import Match

register = template.Library()


@register.simple_tag
def contact_of(player: User, visitor: object) -> Contact:
    return contacts.of([player], visitor if isinstance(visitor, User) else None)[0]


@register.simple_tag
def friends_to_invite(match: Match, host: User) -> list[Contact]:
    return inviting.friends_for(match, host) if match.host_id and match.host_id == host.pk else []


@register.simple_tag
def friends_online(player: User) -> list[Contact]:
    return contacts.online_friends_of(player)


@register.filter
def has_blocked(player: User, other: User) -> bool:
    return player.blocks.filter(blocked=other).exists()


@register.filter
def may_challenge(player: User, other: Contact) -> bool:
    return not any(each.is_guest or each.is_bot for each in (player, other))


@register.simple_tag
def count_friend_requests(player: User) -> int:
    return contacts.with_players().filter(asked=player, accepted=False).count()
