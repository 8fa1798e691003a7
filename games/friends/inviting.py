"""Inviting someone with one press."""

from django.db import transaction

from accounts.models import User
from games.engine.options import Pace, Rules
from games.friends import actions, contacts
from games.friends.contacts import Contact
from games.matches import origins
from games.matches.lobby import creating
from games.matches.models import Match, Status

_ONE_ROUND = Rules(target=0)


@transaction.atomic
def to_one_round(host: User, other: User) -> Match:
    """It starts when they accept. A second press, by either of the two, finds the first one's table."""
    actions.require_a_name(host)
    User.objects.lock(host, other)
    tables = Match.objects.filter(status=Status.WAITING, pace=Pace.LIVE, ranked=False, origin=None)
    for inviter, invited in [(host, other), (other, host)]:
        for waiting in tables.filter(host=inviter, seats__player=invited, seats__invited=True):
            if waiting.rules == _ONE_ROUND and waiting.seats.count() == 2:
                return waiting
    seat = creating.invited_seat(host, other.username)
    return creating.create_match(host, creating.TableSettings(_ONE_ROUND), [seat])


def friends_for(match: Match, host: User) -> list[Contact]:
    """Those who have no seat there, and at a private club's table only its members."""
    friendships = contacts.friendships_of(host).filter(accepted=True)
    friends = {each.other_than(host) for each in friendships} - {seat.player for seat in match.seats.all()}
    if (origin := match.origin) and origin.is_private:
        friends = {member for _origin, member in origins.admitted_among([(origin, one) for one in friends])}
    sights = [contacts.Sight(host, friend, contacts.FriendStatus.FRIEND) for friend in friends]
    return contacts.readiest_first(contacts.as_seen(sights))
