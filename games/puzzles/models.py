from django.db import models
from django.utils import timezone

from accounts.models import User


class Attempt(models.Model):
    """How someone's first go of the day at a puzzle ended. Their level and streak follow from these."""

    player = models.ForeignKey(User, models.CASCADE, related_name="puzzle_attempts", db_index=False)
    puzzle = models.CharField(max_length=32)
    # The puzzle's, since a later release may not have that puzzle.
    level = models.PositiveSmallIntegerField()
    day = models.DateField()
    is_daily = models.BooleanField()
    solved = models.BooleanField()
    last_tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "puzzle", "day"], name="one_attempt_a_day")]

    def __str__(self) -> str:
        return f"{self.puzzle} on {self.day}"
