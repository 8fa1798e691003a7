from typing import Any

from wildcall.management.base import ClusterCommand
from wildcall.serving.scheduling import new_beat


class Command(ClusterCommand):
    help = "Run Celery's scheduler, which starts the sweeps. One is enough, and a second does no harm."

    def handle(self, *args: Any, **options: Any) -> None:
        new_beat().start()
