"""Running database work off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import connection

P = ParamSpec("P")
Job = TypeVar("Job")
Result = TypeVar("Result")


async def in_thread(function: Callable[P, Result], *args: P.args, **kwargs: P.kwargs) -> Result:
    # By default, every consumer's queries would queue up on one thread.
    return await DatabaseSyncToAsync(function, thread_sensitive=False)(*args, **kwargs)


class Batches(Generic[Job, Result]):
    """Jobs that arrive while a batch is at work form the next one. A lone job starts at once.

    The work has a thread of its own, which keeps its database connection until something goes wrong.
    """

    def __init__(self, work: Callable[[list[Job]], Sequence[Result]]) -> None:
        self._work = work
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=work.__name__)
        self._waiting: dict[asyncio.Future[Result], Job] = {}
        self._working: asyncio.Task[None] | None = None

    async def run(self, job: Job) -> Result:
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting[answer] = job
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work_off())
        return await answer

    async def _work_off(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                results = await loop.run_in_executor(self._thread, self._work_on, list(batch.values()))
            except Exception as problem:
                for answer in batch:
                    if not answer.cancelled():
                        answer.set_exception(problem)
            else:
                for answer, result in zip(batch, results, strict=True):
                    if not answer.cancelled():
                        answer.set_result(result)

    def _work_on(self, jobs: list[Job]) -> Sequence[Result]:
        try:
            return self._work(jobs)
        except Exception:
            connection.close()
            raise
