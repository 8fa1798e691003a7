import logging
import socket
from argparse import ArgumentParser
from typing import Any

from wildcall.celery import app
from wildcall.management.base import ClusterCommand
from wildcall.queues import QUEUES
from wildcall.serving import interpreter
from wildcall.serving.background import worker_on_a_thread


class Command(ClusterCommand):
    help = "Run a Celery worker. Each queue needs at least one; that for `play` does `chores` too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queue", choices=QUEUES)

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        # So that Celery's warnings come out in the log's format.
        logging.captureWarnings(True)
        worker = app.Worker(
            hostname=f"wildcall@{socket.gethostname()}",
            quiet=True,
            redirect_stdouts=False,
            **QUEUES[queue].worker_options(),
        )
        for other in QUEUES.values():
            if other.comes_with == queue:
                worker_on_a_thread(other)
        interpreter.shorten_pauses()
        worker.start()
