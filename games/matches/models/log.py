"""The log's rows."""

from django.db import models

from games.matches.models.match import Match


class Event(models.Model):
    """One fact of a match. Triggers in the database refuse to update or delete it."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    at = models.DateTimeField()
    format = models.PositiveSmallIntegerField()
    type = models.CharField(max_length=32)
    data = models.JSONField()
    # On the last event that a client's command caused: a hash of its seat and id.
    command_key = models.CharField(max_length=32, blank=True)
    automatic_for = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seq"], name="one_event_per_seq"),
            models.UniqueConstraint(
                fields=["match", "command_key"],
                condition=~models.Q(command_key=""),
                name="one_run_per_command",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} #{self.seq} {self.type}"


class Snapshot(models.Model):
    """The log folded up to ``seq``. Only a shortcut: any snapshot may be deleted."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="snapshots", db_index=False)
    seq = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField()
    data = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seq"], name="one_snapshot_per_seq")]

    def __str__(self) -> str:
        return f"{self.match_id} at #{self.seq}"
