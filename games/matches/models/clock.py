"""What bears on deadlines from outside the log."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine.automatic import AutoMoves

AUTO_MOVES = [
    (AutoMoves.OFF.value, _("Never")),
    (AutoMoves.FORCED.value, _("When only one move is legal")),
    (AutoMoves.ONLY_CARD.value, _("Also play my only playable card, and call UNO")),
]


class Habits(models.Model):
    """How a person plays over days."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="habits")
    auto_moves = models.CharField(
        max_length=16,
        default=AutoMoves.FORCED.value,
        choices=AUTO_MOVES,
    )

    def __str__(self) -> str:
        return f"Habits of {self.player}"


class Vacation(models.Model):
    player = models.ForeignKey(User, models.CASCADE, related_name="vacations")
    start = models.DateTimeField()
    end = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} until {self.end}"


class Uptime(models.Model):
    """A stretch in which the site could be reached. The gaps between stretches are its outages."""

    start = models.DateTimeField()
    end = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.start} to {self.end}"
