"""Celery tasks. Those that talk to other servers have a queue of their own, since they may hang."""

from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from games.matches.clock import uptime
from games.notifications import mail, publishing, push_sending
from games.notifications.models import Delivery, Notice
from groundwork.due import claim_due, sparing_the_others

_BATCH = 200
_LEASE = timedelta(minutes=1)
_KEPT_FOR = timedelta(days=60)
# The next sweep sends it again.
_EXPIRES_SECONDS = 30


@shared_task(queue="chores")
def sweep() -> None:
    # A link to a site that is down helps nobody, and its clocks are standing still.
    if uptime.is_down():
        return
    for notice in claim_due(Notice.objects.all(), _LEASE, _BATCH):
        with sparing_the_others(f"Notice {notice.pk}"):
            publishing.publish(notice)
    if Delivery.objects.filter(due_at__lte=timezone.now()).exists():
        send_due.delay()


@shared_task(queue="outbound", expires=_EXPIRES_SECONDS)
def send_due() -> None:
    """Each is claimed just as it is sent, so that if one hangs, the next run takes on the rest."""
    due = Delivery.objects.filter(due_at__lte=timezone.now()).order_by("due_at").select_related("notice")
    for delivery in due[:_BATCH]:
        with sparing_the_others(f"Delivery {delivery.pk}"):
            if delivery.subscription_id:
                send_push(delivery.pk)
            else:
                send_mail(delivery.notice.player_id)


@shared_task(queue="outbound", expires=_EXPIRES_SECONDS)
def send_mail(player_id: int) -> None:
    mail.send_to(player_id)


@shared_task(queue="outbound", expires=_EXPIRES_SECONDS)
def send_push(delivery_id: int) -> None:
    push_sending.send(delivery_id)


@shared_task(queue="chores")
def tidy_up() -> None:
    old = Q(at__lt=timezone.now() - _KEPT_FOR, due_at=None)
    Notice.objects.filter(Q(outdated=True) | old).delete()
