"""Celery tasks. Those that talk to other servers have a queue of their own, so they never delay a move."""

import logging
from datetime import timedelta

from celery import shared_task
from django.db.models import Q
from django.utils import timezone

from games.matches import uptime
from games.notifications import mail, publishing, push_sending
from games.notifications.models import Delivery, Notice

logger = logging.getLogger(__name__)

_SWEEP_BATCH = 200
_RETRY_AFTER_FAULT = timedelta(minutes=5)
_KEPT_FOR = timedelta(days=60)
# The next sweep sends it again.
_EXPIRES_SECONDS = 30


@shared_task
def sweep() -> None:
    # A link to a site that is down helps nobody, and its clocks are standing still.
    if uptime.is_down():
        return
    due = Notice.objects.filter(due_at__lte=timezone.now())
    for notice_id in due.order_by("due_at", "pk").values_list("pk", flat=True)[:_SWEEP_BATCH]:
        try:
            publishing.publish(notice_id)
        except Exception:
            logger.exception("Notice %d failed.", notice_id)
            due.filter(pk=notice_id).update(due_at=timezone.now() + _RETRY_AFTER_FAULT)

    waiting = Delivery.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    deliveries = list(waiting.select_related("notice")[:_SWEEP_BATCH])
    for player_id in {delivery.notice.player_id for delivery in deliveries if not delivery.subscription_id}:
        send_mail.delay(player_id)
    for delivery in deliveries:
        if delivery.subscription_id:
            send_push.delay(delivery.pk)


@shared_task(queue="outbound", expires=_EXPIRES_SECONDS)
def send_mail(player_id: int) -> None:
    mail.send_to(player_id)


@shared_task(queue="outbound", expires=_EXPIRES_SECONDS)
def send_push(delivery_id: int) -> None:
    push_sending.send(delivery_id)


@shared_task
def tidy_up() -> None:
    old = Q(at__lt=timezone.now() - _KEPT_FOR, due_at=None)
    Notice.objects.filter(Q(outdated=True) | old).delete()
