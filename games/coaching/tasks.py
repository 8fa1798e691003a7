"""Celery tasks. Reviews take many seconds, so they have a queue to themselves."""

from celery import shared_task

from games.coaching import asking, hints, retries, reviews
from games.coaching.models import Review


@shared_task(queue="thinking", expires=asking.PATIENCE_SECONDS)
def hint(match_id: str, seq: int, seat: int) -> None:
    hints.work_out(match_id, seq, seat)


@shared_task(queue="thinking", expires=asking.PATIENCE_SECONDS)
def compare(match_id: str, seat: int, mistake: object) -> None:
    retries.work_out(match_id, seat, mistake)


@shared_task(queue="coaching", expires=60)
def review(review_id: int) -> None:
    reviews.work_on_next(Review.objects.filter(pk=review_id))


@shared_task(queue="coaching")
def sweep() -> None:
    if reviews.work_on_next(Review.objects.all()):
        sweep.delay()
