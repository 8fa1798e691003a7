"""Talking at a table. Only its members, seated or invited, write or read."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from accounts.guests import Claim, guest_claimed
from accounts.models import Block, User
from games.chat.models import Message, Reaction, Report
from games.matches.live import feed
from games.matches.models import Match
from games.matches.queries import who_may_write
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, TableRefusal, invalid
from groundwork.text import one_line


def is_reactions_only(match: Match) -> bool:
    return bool(settings.REACTIONS_ONLY or match.reactions_only)


def say(viewer: Viewer, text: str) -> Message:
    if is_reactions_only(viewer.match):
        raise RefusedError(TableRefusal.REACTIONS_ONLY)
    if not (text := one_line(text)):
        raise invalid(_("The message is empty."))
    return _post(viewer, text=text)


def react(viewer: Viewer, reaction: Reaction) -> Message:
    return _post(viewer, reaction=reaction)


def messages_for(viewer: Viewer) -> QuerySet[Message]:
    if viewer.user is None or not viewer.is_member:
        return Message.objects.none()
    return _shown_at(viewer.match).exclude(author__in=viewer.user.blocks.values("blocked"))


def with_blockers(match: Match, message_ids: list[int]) -> list[tuple[Message, set[int]]]:
    """``messages_for`` all members at once: each message, and the ids of those from whom it is kept."""
    messages = list(_shown_at(match).filter(pk__in=message_ids))
    blocks = list(Block.objects.filter(blocked__in={message.author_id for message in messages}))
    return [
        (message, {block.blocker_id for block in blocks if block.blocked_id == message.author_id})
        for message in messages
    ]


def report(viewer: Viewer, username: str, reason: str) -> Report:
    match, reported = viewer.match, User.objects.named(username)
    traces = [
        match.seats.filter(player=reported),
        match.messages.filter(author=reported),
        match.former_holders.filter(player=reported),
        match.seat_requests.filter(player=reported),
    ]
    was_here = reported and any(rows.exists() for rows in traces)
    if reported is None or not was_here or reported == viewer.user:
        raise invalid(_("You can report only another player at this table."))
    return match.reports.create(reporter=viewer.user, reported=reported, reason=one_line(reason))


def _shown_at(match: Match) -> QuerySet[Message]:
    messages = match.messages.select_related("author")
    return messages.exclude(reaction="") if is_reactions_only(match) else messages


def _post(viewer: Viewer, **content: str) -> Message:
    if viewer.user is None or not viewer.is_member:
        raise RefusedError(TableRefusal.NOT_SEATED)
    who_may_write.require_unmuted(viewer.user)
    message = viewer.match.messages.create(author=viewer.user, **content)
    _publish("chat", message)
    return message


@receiver(post_delete, sender=Message)
def _take_off_open_tables(instance: Message, **details: Any) -> None:
    """On the model, so that it holds whoever deletes: a moderator, or an author with their account."""
    _publish("chat_deleted", instance)


def _publish(kind: str, message: Message) -> None:
    # Read now, since a deleted row has lost its key by the commit.
    match_id, message_id = message.match_id, message.pk
    transaction.on_commit(lambda: feed.publish(match_id, kind, id=message_id), robust=True)


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    Message.objects.filter(author=guest).update(author=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    Report.objects.filter(reported=guest).update(reported=account)
