"""Letting moves go ahead of the sockets' other work, on the event loop and off it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from threading import Event
from time import monotonic
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

_SECONDS_AT_A_STRETCH = 0.002
# In all, so that on a site that never stops moving people still get in.
_MOST_SECONDS_GIVEN = 0.1


async def unhurried(items: Iterable[T]) -> AsyncIterator[T]:
    """A long loop over these spends half of its time resting."""
    since = monotonic()
    for item in items:
        if monotonic() - since > _SECONDS_AT_A_STRETCH:
            await asyncio.sleep(_SECONDS_AT_A_STRETCH)
            since = monotonic()
        yield item


def giving_way(is_clear: Event, work: Callable[[], T]) -> T:
    """Do ``work``, in which each query first waits for ``is_clear``."""
    patience = _MOST_SECONDS_GIVEN

    def in_turn(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        nonlocal patience
        # Not while holding a lock, for which the move might be waiting.
        if patience > 0 and sql.startswith("SELECT") and not connection.in_atomic_block:
            since = monotonic()
            is_clear.wait(patience)
            patience -= monotonic() - since
        return execute(sql, *rest)

    with connection.execute_wrapper(in_turn):
        return work()
