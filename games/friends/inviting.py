"""Inviting someone with one press."""

from django.db import transaction

from accounts.models import User
from games.engine.options import Pace, Rules
from games.friends import actions
from games.matches.lobby import creating
from games.matches.models import Match, Status


@transaction.atomic
def to_one_round(host: User, other: User) -> Match:
    """It starts when they accept. A second press, by either of the two, finds the first one's table."""
    actions.require_a_name(host)
    actions.lock(host, other)
    tables = Match.objects.filter(status=Status.WAITING, pace=Pace.LIVE, ranked=False)
    for inviter, invited in [(host, other), (other, host)]:
        if waiting := tables.filter(host=inviter, seats__player=invited, seats__invited=True).first():
            return waiting
    seat = creating.invited_seat(host, other.username)
    return creating.create_match(host, creating.TableSettings(Rules(target=0)), [seat])
