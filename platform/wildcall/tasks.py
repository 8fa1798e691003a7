"""Asking each queue's workers for a sign of life. It takes beat, the broker and a worker to give one."""

import time
from contextlib import suppress

from celery import shared_task
from django.core.cache import cache
from redis import RedisError

from wildcall.queues import QUEUES

_FORGOTTEN_AFTER_SECONDS = 3600


@shared_task(queue="chores")
def check_on_workers() -> None:
    for name in QUEUES:
        answer.apply_async((name,), queue=name, expires=60)


@shared_task
def answer(queue: str) -> None:
    cache.set(f"answered:{queue}", time.time(), _FORGOTTEN_AFTER_SECONDS)


def seconds_since_answer() -> dict[str, float | None]:
    """None for a queue that has not answered. Without Redis, none can."""
    answers: dict[str, float | None] = dict.fromkeys(QUEUES)
    with suppress(RedisError):
        answers = {name: cache.get(f"answered:{name}") for name in QUEUES}
    return {name: at and time.time() - at for name, at in answers.items()}
