"""Celery's beat, which starts the sweeps."""

from datetime import timedelta
from typing import Any

from celery import beat
from django.conf import settings

from wildcall.celery import app


class _Scheduler(beat.Scheduler):
    def setup_schedule(self) -> None:
        super().setup_schedule()
        # Spread over a second, or every ten seconds nearly all of them would start at once.
        for position, entry in enumerate(self.schedule.values()):
            entry.last_run_at = self.app.now() - timedelta(seconds=position / len(self.schedule))

    def adjust(self, n: Any, drift: float = 0) -> Any:
        # Celery's own wakes 10 ms early and spins until it is time, which holds up the whole process.
        return n

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        sent = super().apply_async(*args, **kwargs)
        # For a health check to look at.
        (settings.DATA_FOLDER / "beat-alive").touch()
        return sent


def new_beat() -> beat.Service:
    return beat.Service(app, max_interval=1, scheduler_cls=_Scheduler)
