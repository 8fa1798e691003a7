"""Running database work off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Generic, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import connection

P = ParamSpec("P")
Job = TypeVar("Job")
Result = TypeVar("Result")
logger = logging.getLogger(__name__)


async def in_thread(
    threads: ThreadPoolExecutor, function: Callable[P, Result], *args: P.args, **kwargs: P.kwargs
) -> Result:
    """The thread has a database connection only meanwhile."""
    return await DatabaseSyncToAsync(function, thread_sensitive=False, executor=threads)(*args, **kwargs)


class Batches(Generic[Job, Result]):
    """Jobs that arrive while a batch is at work form the next one. A lone job starts at once.

    A result of None means that the job must be done alone. All get it after a fault, which may be any one's.
    The work has a thread of its own, which keeps its database connection until then.
    """

    def __init__(self, work: Callable[[list[Job]], Sequence[Result | None]]) -> None:
        self._work = work
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=work.__name__)
        self._waiting: dict[asyncio.Future[Result | None], Job] = {}
        self._working: asyncio.Task[None] | None = None
        self.is_idle = Event()
        self.is_idle.set()

    async def run(self, job: Job) -> Result | None:
        answer: asyncio.Future[Result | None] = asyncio.get_running_loop().create_future()
        self._waiting[answer] = job
        if self._working is None or self._working.done():
            self.is_idle.clear()
            self._working = asyncio.create_task(self._work_off())
        return await answer

    async def _work_off(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            results = await loop.run_in_executor(self._thread, self._work_on, list(batch.values()))
            for answer, result in zip(batch, results, strict=True):
                if not answer.cancelled():
                    answer.set_result(result)
        self.is_idle.set()

    def _work_on(self, jobs: list[Job]) -> Sequence[Result | None]:
        try:
            return self._work(jobs)
        except Exception as problem:
            # Only its type, since a database's message can quote the cards in a row.
            logger.warning("A batch for %s failed: %s", self._work.__name__, type(problem).__name__)
            with suppress(Exception):
                connection.close()
            return [None] * len(jobs)
