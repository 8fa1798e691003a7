from typing import Any

from django.db import models
from django.dispatch import receiver

from accounts.guests import guest_claimed
from accounts.models import User


class SavedPreset(models.Model):
    """A player's own set of rules, offered on the new table page."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="presets")
    name = models.CharField(max_length=30)
    options = models.JSONField()

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_preset_per_name")]

    def __str__(self) -> str:
        return self.name


@receiver(guest_claimed)
def _hand_over(guest: User, account: User, **details: Any) -> None:
    guest.presets.exclude(name__in=account.presets.values("name")).update(owner=account)
