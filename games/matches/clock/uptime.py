"""Whether players could reach the site. Web processes leave a pulse, and its gaps stop every clock."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Greatest
from django.utils import timezone

from games.matches.clock.stoppages import Stop
from games.matches.models import Uptime

PULSE_SECONDS = 1
_LONGEST_GAP = timedelta(seconds=2.5 * PULSE_SECONDS)
# Every timer asks, and building the query would double the cost.
_ENDING_SINCE = f'SELECT * FROM {Uptime._meta.db_table} WHERE "end" >= %s ORDER BY start'


class Record(NamedTuple):
    outages: tuple[Stop, ...] = ()
    # None until a web process has run for the first time.
    last_pulse: datetime | None = None

    @property
    def is_down(self) -> bool:
        return not self.was_up_at(timezone.now() - _LONGEST_GAP)

    def was_up_at(self, moment: datetime) -> bool:
        """False also while it is too early to tell."""
        return self.last_pulse is None or self.last_pulse >= moment


@transaction.atomic
def pulse() -> None:
    now = timezone.now()
    if not Uptime.objects.filter(end__gte=now - _LONGEST_GAP).update(end=Greatest("end", Value(now))):
        Uptime.objects.create(start=now, end=now)


def since(moment: datetime) -> Record:
    outages, up_until = [], moment - _LONGEST_GAP
    if not (recent := list(Uptime.objects.raw(_ENDING_SINCE, [up_until]))):
        return Record(last_pulse=Uptime.objects.order_by("end").values_list("end", flat=True).last())
    for stretch in recent:
        if stretch.start > up_until:
            outages.append(Stop(up_until, stretch.start))
        up_until = max(up_until, stretch.end)
    return Record(tuple(outages), up_until)


def is_down() -> bool:
    return since(timezone.now()).is_down
