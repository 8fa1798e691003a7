"""A match and its settings, what it came from, and the link to its replay."""

from typing import TYPE_CHECKING

import msgspec
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine.options import Pace, Rules
from games.matches.clock.speeds import BOT_SPEEDS, BotSpeed
from games.matches.codes import CODE_LENGTH, ID_LENGTH, KEY_LENGTH, new_id, new_key

if TYPE_CHECKING:
    from games.matches.models.people import Seat

PACES = [(Pace.LIVE.value, _("Live")), (Pace.DAILY.value, _("Over days"))]


class Status(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    PLAYING = "playing", _("Playing")
    FINISHED = "finished", _("Finished")
    ABORTED = "aborted", _("Aborted")


UNFINISHED = (Status.WAITING, Status.PLAYING)


class Exercise(models.TextChoices):
    POSITION = "position", _("Practice")
    TUTORIAL = "tutorial", _("Tutorial")


_ABORTS = {
    "dropped": _("Dropped"),
    "everyone_left": _("Abandoned"),
    "no_show": _("Called off"),
    "moderator": _("Stopped by a moderator"),
}


class Origin(models.Model):
    """What a match came from, such as a tournament or a club. The app that owns it fills it in."""

    # The name of its page's route, and that route's argument.
    kind = models.CharField(max_length=16)
    key = models.CharField(max_length=64)
    name = models.CharField(max_length=100)
    # The parent's people may watch these matches too.
    parent = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="children")
    # Its tables are never public, and only its people may sit at them.
    is_private = models.BooleanField(default=False)
    # Its tables have no rematch, pause or change of seats, and seat a stand-in at the first timeout.
    strict = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> str:
        return reverse(self.kind, args=[self.key])


class Match(models.Model):
    """A table and its settings. From the start on, the fields under "Summary" follow the log."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)
    # Unlike the log's copy, these hold the text of custom cards.
    options = models.JSONField(default=dict)
    pace = models.CharField(max_length=8, choices=PACES, default="live")
    # Null asks for the default, which is settled at the start; 0 is no clock.
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    bot_speed = models.CharField(max_length=8, choices=BOT_SPEEDS, default=BotSpeed.RELAXED.value)
    public = models.BooleanField(default=False)
    reactions_only = models.BooleanField(default=False)
    ranked = models.BooleanField(default=False)
    origin = models.ForeignKey(Origin, models.PROTECT, null=True, blank=True, related_name="matches")
    # Set if it began at a given position. It then counts for nothing.
    exercise = models.CharField(max_length=8, choices=Exercise, blank=True, default="", db_default="")

    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Who wrote the words on its custom cards. Unlike the host, it never changes, and a rematch keeps it.
    author = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    # Otherwise the match starts once everyone named has accepted.
    host_starts = models.BooleanField(default=False)
    # Freed when the match ends, so that codes can stay short.
    code = models.CharField(max_length=CODE_LENGTH, null=True, blank=True, unique=True)
    # The code that it had until then, which its rematch takes on.
    last_code = models.CharField(max_length=CODE_LENGTH, blank=True, default="", db_default="")
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    # On a rematch, the id of the match with which its run of rematches began.
    evening = models.CharField(max_length=ID_LENGTH, blank=True, default="", db_default="")
    # If its host has changed them in the lobby, the settings that it was made with, less the words on cards.
    first_settings = models.JSONField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    # Summary
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    abort_reason = models.CharField(max_length=16, blank=True)
    seq = models.PositiveIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True, blank=True)
    updated_at = models.DateTimeField(default=timezone.now)
    # Set while a person is waited for, as the log alone has it. Outages and vacations put the end off.
    clock_since = models.DateTimeField(null=True, blank=True)
    clock_ends_at = models.DateTimeField(null=True, blank=True)
    # When a worker should next look here. It may be early, but is never late.
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "matches"
        permissions = [("moderate_match", "Can abort, extend and annul matches")]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="match_due"),
            models.Index(fields=["-created_at", "-id"], name="match_by_date"),
            models.Index(fields=["evening"], condition=~models.Q(evening=""), name="match_by_evening"),
            models.Index(fields=["last_code"], condition=~models.Q(last_code=""), name="match_by_last_code"),
            # Not one index on the status, through which SQLite would look for one player's finished matches.
            models.Index(fields=["-created_at"], condition=models.Q(status="waiting"), name="match_waiting"),
            models.Index(fields=["-created_at"], condition=models.Q(status="playing"), name="match_playing"),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options, Rules)

    @property
    def speed(self) -> BotSpeed:
        return BotSpeed(self.bot_speed)

    @property
    def is_daily(self) -> bool:
        return self.pace == Pace.DAILY

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def has_ended(self) -> bool:
        """It was played and is over, so it has no secrets left. A lobby that closed never began."""
        return self.is_over and self.seq > 0

    @property
    def status_in_words(self) -> str:
        return str(_ABORTS.get(self.abort_reason) or self.get_status_display())

    @property
    def open_rematch(self) -> "Match | None":
        return self.rematch if self.rematch and not self.rematch.is_over else None

    @property
    def is_strict(self) -> bool:
        return self.origin is not None and self.origin.strict

    @property
    def seats_can_change(self) -> bool:
        return not self.ranked and not self.is_strict and not self.exercise

    @property
    def has_changed_hands(self) -> bool:
        return any(seat.since_seq for seat in self.seats.all())

    @property
    def is_practice(self) -> bool:
        """One person against house bots, for no rating. It ends for good when someone joins."""
        is_alone = sum(not seat.bot for seat in self.seats.all()) == 1
        return is_alone and not self.ranked and not self.is_strict and not self.has_changed_hands

    def bare(self) -> "Match":
        """A copy without the seats and players that were loaded with it, which is a tenth of the size."""
        return Match(**{field.attname: getattr(self, field.attname) for field in self._meta.concrete_fields})

    def seat_of(self, user: User | None) -> "Seat | None":
        return next((seat for seat in self.seats.all() if user and seat.player_id == user.pk), None)


class Branch(models.Model):
    """``match`` is practice from where ``source`` stood after event ``seq``."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="branch")
    source = models.ForeignKey(Match, models.PROTECT, related_name="branches")
    seq = models.PositiveIntegerField()
    # The round's events until then, as they are stored, which the bots and the coach remember.
    lead_in = models.JSONField()

    def __str__(self) -> str:
        return f"{self.match_id} from {self.source_id} #{self.seq}"


class ReplayLink(models.Model):
    """Whoever holds ``key`` can watch the replay."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="replay_link")
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key, editable=False)
    made_by = models.ForeignKey(User, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"The link to {self.match_id}"
