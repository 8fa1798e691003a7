"""Celery tasks. Reviews take many seconds, so they have a queue to themselves."""

from celery import shared_task
from django.utils import timezone

from games.coaching import reviews
from games.coaching.models import Review

_SWEEP_BATCH = 10


@shared_task(queue="coaching", expires=60)
def review(review_id: int) -> None:
    reviews.work_on(review_id)


@shared_task
def sweep() -> None:
    due = Review.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    for review_id in due.values_list("pk", flat=True)[:_SWEEP_BATCH]:
        review.delay(review_id)
