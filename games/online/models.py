from django.db import models

from accounts.models import User
from games.matches.models import Match


class OpenSocket(models.Model):
    """One at ``/ws/me/``. It expires unless renewed, since a killed server says no goodbyes."""

    channel = models.CharField(primary_key=True, max_length=32)
    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # Whom it counts against: the player, or the address of someone who is not logged in.
    visitor = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.channel


class Attendance(models.Model):
    """A person is online for as long as they have this. It outlasts the step from one page to the next."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="attendance")
    # The live match that they are playing.
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    # When a worker should check that they still have a socket.
    due_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} is online"
