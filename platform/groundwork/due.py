"""The database is the clock: work to be done is a row with a ``due_at``, and a worker claims it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils import timezone

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)


def claim_due(
    rows: QuerySet[Row], lease: timedelta, limit: int, *, unless: Callable[[], bool] = lambda: False
) -> list[Row]:
    """Take the ``limit`` of ``rows`` that have been due for longest, by putting them off for ``lease``.

    Finishing a row sets its next ``due_at``. If the worker dies or fails first, it simply falls due again.
    ``unless`` is asked only when something is due.
    """
    now = timezone.now()
    due: QuerySet[Any] = rows.filter(due_at__lte=now)
    # Mostly nothing is, and on SQLite a transaction would take the turn from a move.
    if not due.exists() or unless():
        return []
    with transaction.atomic():
        # Never waiting for a row, so that this cannot deadlock with a writer of several.
        free = due.select_for_update(skip_locked=True, no_key=True, of=["self"])
        claimed = list(free.order_by("due_at", "pk")[:limit])
        rows.model._default_manager.filter(pk__in=[row.pk for row in claimed]).update(due_at=now + lease)
    for row in claimed:
        row.due_at = now + lease
    return claimed


@contextmanager
def sparing_the_others(what: str) -> Iterator[None]:
    """For one of a batch. If it fails, that is logged, and the rest go on."""
    try:
        yield
    except Exception:
        logger.exception("%s failed.", what)
