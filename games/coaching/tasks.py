"""Celery tasks. Reviews take many seconds, so they have a queue to themselves."""

from celery import shared_task

from games.coaching import reviews
from games.coaching.models import Review


@shared_task(queue="coaching", expires=60)
def review(review_id: int) -> None:
    reviews.work_on_next(Review.objects.filter(pk=review_id))


@shared_task(queue="coaching")
def sweep() -> None:
    if reviews.work_on_next(Review.objects.all()):
        sweep.delay()
