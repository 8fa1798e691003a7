from django.db import models

from accounts.guests import Claim, guest_claimed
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


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    guest.presets.exclude(name__in=account.presets.values("name")).update(owner=account)
