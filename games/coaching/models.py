from django.db import models
from django.utils import timezone

from accounts.models import User
from games.matches.models import Match


class Review(models.Model):
    """The coach's review of one seat: asked for, under way, given up or done."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    # Which of the seat's holders: the event in which it was handed to them, or 0 for the first.
    since_seq = models.PositiveIntegerField(default=0)
    asked_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    percent_done = models.PositiveSmallIntegerField(default=0)
    # A `games.bots.coach.Review`.
    report = models.JSONField(null=True, blank=True)
    # When a worker may take it: a worker at it keeps putting this off. Null once done or given up.
    due_at = models.DateTimeField(null=True, blank=True, default=timezone.now)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seat", "since_seq"], name="one_review_per_holder")
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="review_due")
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat} of {self.match_id}"
