import logging
import socket
from argparse import ArgumentParser
from typing import Any

from wildcall.celery import app
from wildcall.management.base import ClusterCommand
from wildcall.queues import QUEUES


class Command(ClusterCommand):
    help = "Run a Celery worker. Each queue needs at least one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("queue", choices=QUEUES)

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        # So that Celery's warnings come out in the log's format.
        logging.captureWarnings(True)
        app.Worker(
            hostname=f"wildcall@{socket.gethostname()}",
            quiet=True,
            redirect_stdouts=False,
            **QUEUES[queue].worker_options(),
        ).start()
