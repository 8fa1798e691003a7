"""Celery tasks. Each is safe to run twice, late or never."""

from celery import shared_task
from django.utils import timezone

from games.online import attendance
from games.online.models import OpenSocket

_BATCH = 200


@shared_task(queue="chores")
def sweep() -> None:
    if attendance.see_off(_BATCH) == _BATCH:
        sweep.delay()


@shared_task(queue="chores")
def tidy_up() -> None:
    OpenSocket.objects.filter(expires_at__lt=timezone.now()).delete()
