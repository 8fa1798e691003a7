"""A real Celery worker and its scheduler, each on a thread of the web server's process."""

from threading import Thread
from typing import Any

from celery.beat import Scheduler, Service

from wildcall.celery import app

_WORKER_THREADS = 4


class Background:
    def __init__(self) -> None:
        self._worker: Any = None
        self._beat = Service(app, max_interval=1, scheduler_cls=Scheduler)

    def start(self) -> None:
        self._worker = app.WorkController(
            pool_cls="threads",
            concurrency=_WORKER_THREADS,
            # With a prefetch limit, a worker without an event loop stalls for two seconds on reaching it.
            prefetch_multiplier=0,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        Thread(target=self._worker.start, name="worker", daemon=True).start()
        Thread(target=self._beat.start, name="beat", daemon=True).start()

    def stop(self) -> None:
        """Let running tasks finish. Waiting ones can be dropped: their deadlines are in the database."""
        self._beat.stop()
        if self._worker and (consumer := self._worker.consumer):
            consumer.timer.clear()
            if consumer.task_consumer:
                consumer.task_consumer.cancel()
            self._worker.pool.stop()
