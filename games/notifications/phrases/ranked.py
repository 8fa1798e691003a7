"""What happens to someone in a queue or a rated challenge."""

from django.utils.translation import gettext_lazy as _

from games.matches.changes import Change
from games.matches.refusals import MESSAGES, TableRefusal
from games.notifications.models import Kind
from games.notifications.phrases.phrase import Phrase

PHRASES = {
    Change.NO_SHOW: Phrase(
        Kind.ENDED,
        _("Your ranked match was called off, since you did not turn up"),
        _("No rating changed. Keeping people waiting again can shut you out of the queues for a while."),
        "ranked",
    ),
    Change.CALLED_OFF: Phrase(
        Kind.ENDED,
        _("A player never turned up, so your ranked match was called off"),
        _("It does not count, and you were put at the front of the queue."),
        "ranked",
    ),
    Change.QUEUE_BANNED: Phrase(
        Kind.QUEUE,
        _("You were shut out of the ranked queues for a while"),
        MESSAGES[TableRefusal.QUEUE_BANNED],
        "tables",
    ),
    Change.DEPARTURE_FORGIVEN: Phrase(
        Kind.QUEUE,
        _("A moderator forgave a ranked match that you left"),
        _("It no longer counts towards a ban from the queues."),
        "ranked",
    ),
    Change.POOL_CLOSED: Phrase(
        Kind.QUEUE,
        _("An admin closed the ranked pool in which you were waiting"),
        _("You are no longer in its queue. You can join another."),
        "ranked",
    ),
    Change.CHALLENGE_CLOSED: Phrase(
        Kind.TABLE,
        _("A rated challenge was declined or withdrawn"),
        _("No rating changed. You can offer another."),
        "friends",
    ),
    Change.CHALLENGE_CALLED_OFF: Phrase(
        Kind.ENDED,
        _("Your rated challenge against %(names)s was called off, since a player never turned up"),
        _("No rating changed. You can offer another."),
        "friends",
    ),
}
