"""Real Celery workers and their scheduler, each on a thread of the web server's process."""

from threading import Thread
from typing import Any

from groundwork import thinking
from wildcall.celery import app, new_app
from wildcall.queues import QUEUES, Queue
from wildcall.serving.scheduling import new_beat


class Background:
    def __init__(self) -> None:
        self._workers: list[Any] = []
        self._beat = new_beat()

    def start(self) -> None:
        self._workers = [worker_on_a_thread(queue) for queue in QUEUES.values()]
        Thread(target=self._beat.start, daemon=True).start()

    def stop(self) -> None:
        """Let running tasks finish. Waiting ones can be dropped: their deadlines are in the database."""
        self._beat.stop()
        thinking.stop_all()
        for worker in self._workers:
            if consumer := worker.consumer:
                consumer.timer.clear()
                if consumer.task_consumer:
                    consumer.task_consumer.cancel()
                worker.pool.stop()


def worker_on_a_thread(queue: Queue) -> Any:
    # Which queues to read is kept on the application, so each further worker needs its own.
    own = app if queue.name == app.conf.task_default_queue else new_app()
    # Kombu has one event loop for a whole process, in which workers would read each other's connections.
    worker = own.WorkController(use_eventloop=False, **queue.worker_options())
    Thread(target=worker.start, daemon=True).start()
    return worker
