"""The site's sweeps and tasks, run through its broker by a clock that jumps to whatever is due next."""

from contextlib import suppress
from datetime import datetime, timedelta
from queue import Empty

from django.db.models import Min
from django.utils import timezone

from accounts import tasks as account_tasks
from accounts.models import Letter
from games.matches import log
from games.matches import tasks as match_tasks
from games.matches.clock import uptime
from games.matches.models import Match, Uptime
from games.notifications import tasks as notification_tasks
from games.notifications.models import Delivery, Notice
from wildcall.celery import app
from wildcall.queues import QUEUES

_SECOND = timedelta(seconds=1)
_WITH_DUE_TIMES = (Match, Notice, Delivery, Letter)


class TravellingSite:
    def __init__(self, clock):
        self._clock = clock
        self.empty_broker()
        uptime.pulse()

    def run_for(self, **span):
        self.run_until(timezone.now() + timedelta(**span))

    def run_until(self, moment):
        """``moment`` may be written like "03-18 12:00", in UTC."""
        moment = self._read(moment)
        while timezone.now() < moment:
            due = [model.objects.aggregate(at=Min("due_at"))["at"] for model in _WITH_DUE_TIMES]
            self._clock.move_to(
                min(moment, max(timezone.now() + _SECOND, min(filter(None, due), default=moment)))
            )
            Uptime.objects.filter(pk=Uptime.objects.latest("start").pk).update(end=timezone.now())
            self.sweep()
            self.work()

    def web_is_down_until(self, moment):
        """The workers go on, and look in once an hour."""
        moment = self._read(moment)
        while timezone.now() < moment:
            self._clock.move_to(min(moment, timezone.now() + timedelta(hours=1)))
            self.sweep()
            self.work()
        self.restart()

    def restart(self):
        log._heads.clear()
        uptime.pulse()

    def sweep(self):
        match_tasks.sweep()
        notification_tasks.sweep()
        account_tasks.sweep_letters()

    def work(self):
        for message in self.empty_broker():
            app.tasks[message.headers["task"]](*message.payload[0])

    def empty_broker(self):
        messages = []
        with app.connection() as connection:
            for name in QUEUES:
                with connection.SimpleQueue(name, no_ack=True) as queue, suppress(Empty):
                    while True:
                        messages.append(queue.get_nowait())
        return messages

    def _read(self, moment):
        if isinstance(moment, str):
            return datetime.fromisoformat(f"{timezone.now().year}-{moment}Z")
        return moment
