"""Deciding whether a notice still matters, and on which channels it goes out."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.matches import log
from games.matches.clock import deadline_inputs
from games.notifications import mail
from games.notifications.models import Channel, Delivery, Kind, Notice, Preferences
from games.notifications.occasions import reminder_time
from games.notifications.outbox import LONGEST_HOLD, is_needless
from games.online import sending

# So that turns which come close together share one message.
_MAIL_WAITS = timedelta(minutes=5)
_MOMENT = timedelta(seconds=3)


@transaction.atomic
def publish(claimed: Notice) -> None:
    now = timezone.now()
    notice = Notice.objects.select_for_update().filter(pk=claimed.pk, due_at=claimed.due_at).first()
    if notice is None:
        return
    if not notice.outdated and (later := _not_before(notice, now)) and later > now:
        notice.due_at = min(later, now + LONGEST_HOLD)
    elif is_needless(notice):
        notice.due_at = None
    else:
        preferences = Preferences.of(notice.player)
        notice.due_at, notice.at, notice.in_site = None, now, preferences.wants(notice.kind, Channel.SITE)
        sending.refresh([notice.player_id])
        if preferences.wants(notice.kind, Channel.EMAIL) and mail.address_of(notice.player):
            _queue(Delivery(notice=notice, due_at=now + _MAIL_WAITS * settings.PAUSE_SCALE))
        if preferences.wants(notice.kind, Channel.PUSH):
            for browser in notice.player.subscriptions.all():
                _queue(Delivery(notice=notice, subscription=browser, due_at=now))
    notice.save()


def _not_before(notice: Notice, now: datetime) -> datetime | None:
    if (match := notice.match) is None:
        return None
    if notice.kind == Kind.TIME_LOW:
        head = log.latest(match)
        return reminder_time(match, head, deadline_inputs.of(match, head))
    # The server may be about to make the move itself.
    is_about_to_move = notice.kind == Kind.TURN and match.due_at and match.due_at <= now + _MOMENT
    return now + _MOMENT if is_about_to_move else None


def _queue(delivery: Delivery) -> None:
    """Routine news of a match takes the place of any that has not gone out yet. A change is told as well."""
    notice = delivery.notice
    if not notice.change:
        Delivery.objects.filter(
            notice__player=notice.player,
            notice__match=notice.match,
            notice__change="",
            subscription=delivery.subscription,
        ).delete()
    delivery.save()
