"""Who is at a match: in its seats, asking for one, watching, and connected."""

from datetime import datetime

from django.db import models

from accounts.models import User
from games.matches.models.match import Match


class Seat(models.Model):
    """Who sits where. With neither a player nor a bot, the seat is open."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        User, models.PROTECT, null=True, blank=True, related_name="seats", db_index=False
    )
    bot = models.CharField(max_length=16, blank=True)
    # The player has been asked, and has not answered yet.
    invited = models.BooleanField(default=False)
    # The player was seated by a queue or a tournament, and has not yet looked at the match.
    awaited = models.BooleanField(default=False)
    # Over days, the last event that the player has seen.
    seen_seq = models.PositiveIntegerField(default=0)
    # At a casual table, when the player last asked about the match or closed a socket to it.
    here_at = models.DateTimeField(null=True, blank=True)
    # The event in which the seat was handed to its holder, or 0 if they began the match.
    since_seq = models.PositiveIntegerField(default=0, db_default=0)
    # Blank until the seats change. Until then, bots are named in their order.
    bot_name = models.CharField(max_length=16, blank=True, default="", db_default="")

    # Summary
    score = models.PositiveIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    asked_for = models.BooleanField(default=False, db_default=False)

    # Not stored: `access.with_seats` looks it up.
    vacation_until: datetime | None = None

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_per_player"),
        ]
        # With the place, so that a player's open matches are found without going through their finished ones.
        indexes = [models.Index(fields=["player", "place"], name="seat_by_player")]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.match_id}"

    @property
    def is_open(self) -> bool:
        return self.player_id is None and not self.bot

    @property
    def is_taken(self) -> bool:
        return not self.is_open and not self.invited


class FormerHolder(models.Model):
    """A person or a house bot whose seat was handed to another, in event ``until_seq``."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="former_holders")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="former_seats")
    bot = models.CharField(max_length=16, blank=True)
    bot_name = models.CharField(max_length=16, blank=True)
    since_seq = models.PositiveIntegerField()
    until_seq = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"{self.name} in seat {self.seat} of {self.match_id}"

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.bot_name


class SeatRequest(models.Model):
    """A latecomer's wish for a seat at a match under way. It is deleted when it is granted or withdrawn."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seat_requests", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    seat = models.PositiveSmallIntegerField()
    declined_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_request_per_player")]

    def __str__(self) -> str:
        return f"{self.player} for seat {self.seat} of {self.match_id}"


class Admission(models.Model):
    """Someone without a seat who came by the invitation, or whom the host has sent away."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="admissions")
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    barred = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_admission_per_player")]

    def __str__(self) -> str:
        return f"{self.player} at {self.match_id}"


class Connection(models.Model):
    """An open socket. It expires unless renewed, since a killed server says no goodbyes."""

    channel = models.CharField(primary_key=True, max_length=100)
    match = models.ForeignKey(Match, models.CASCADE, related_name="connections")
    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # Whom it counts against: the player, or the address of someone who is not logged in.
    visitor = models.CharField(max_length=64, db_index=True)
    expires_at = models.DateTimeField()
    # False while its tab is in the background.
    looking = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.channel
