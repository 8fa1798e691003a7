from typing import Any

from celery.beat import Scheduler, Service
from django.conf import settings

from wildcall.celery import app
from wildcall.management.base import ClusterCommand


class _Scheduler(Scheduler):
    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        sent = super().apply_async(*args, **kwargs)
        # For a health check to look at.
        (settings.DATA_FOLDER / "beat-alive").touch()
        return sent


class Command(ClusterCommand):
    help = "Run Celery's scheduler, which starts the sweeps. One is enough, and a second does no harm."

    def handle(self, *args: Any, **options: Any) -> None:
        Service(app, max_interval=1, scheduler_cls=_Scheduler).start()
