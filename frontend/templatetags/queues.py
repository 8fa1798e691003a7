from django import template
from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.ranking import queue
from games.ranking.models import Ticket

register = template.Library()


@register.simple_tag
def live_ticket(user: User | AnonymousUser) -> Ticket | None:
    return queue.live_ticket_of(user) if isinstance(user, User) and queue.may_queue(user) else None
