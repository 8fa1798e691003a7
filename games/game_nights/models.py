from zoneinfo import ZoneInfo

from django.db import models
from django.utils.dates import WEEKDAYS

from accounts.models import time_zones
from games.game_nights.slots import Slot
from games.tournaments.models import Tournament


def weekdays() -> list[tuple[int, str]]:
    return [(number, str(name)) for number, name in WEEKDAYS.items()]


class GameNight(models.Model):
    """Only the time. Each week's tournament is a copy of the one before, with its host, name and rules."""

    latest = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    weekday = models.PositiveSmallIntegerField(choices=weekdays)
    at = models.TimeField()
    time_zone = models.CharField(max_length=64, choices=time_zones)
    # In a row, to which nobody came.
    empty_weeks = models.PositiveSmallIntegerField(default=0)
    # Goes up with each change, so that a calendar knows which file is the later.
    revision = models.PositiveIntegerField(default=0)
    # When to make the next tournament. Null once it has stopped.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return self.latest.name

    @property
    def is_running(self) -> bool:
        return self.due_at is not None

    @property
    def slot(self) -> Slot:
        return Slot(self.weekday, self.at, ZoneInfo(self.time_zone))


class Week(models.Model):
    """One of a game night's tournaments."""

    night = models.ForeignKey(GameNight, models.CASCADE, related_name="weeks")
    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    # When to send its reminder.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"A week of {self.night}"
