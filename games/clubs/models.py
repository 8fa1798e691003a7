from zoneinfo import ZoneInfo

import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User, time_zones
from games.engine.options import Pace, Rules
from games.matches.codes import KEY_LENGTH, new_key
from games.matches.models import PACES, Match, Origin

ORIGIN_KIND = "club"
MAX_NAME = 60
MAX_ABOUT = 300


class SeasonLength(models.TextChoices):
    MONTH = "month", _("A month")
    QUARTER = "quarter", _("Three months")
    YEAR = "year", _("A year")
    OPEN = "open", _("Until an admin ends it")


class Club(models.Model):
    slug = models.SlugField(unique=True)
    name = models.CharField(_("name"), max_length=MAX_NAME)
    # The name without case, accents or spaces.
    search_key = models.TextField(editable=False)
    about = models.CharField(pgettext_lazy("a club's description", "about"), max_length=MAX_ABOUT, blank=True)
    origin = models.OneToOneField(Origin, models.PROTECT, related_name="+")
    # The secret in its invitation link.
    key = models.CharField(max_length=KEY_LENGTH, unique=True, default=new_key, editable=False)
    season_length = models.CharField(max_length=8, choices=SeasonLength, default=SeasonLength.QUARTER)
    # In which its seasons end at midnight.
    time_zone = models.CharField(max_length=64, choices=time_zones, default="UTC")
    created_at = models.DateTimeField(default=timezone.now)

    # House rules
    options = models.JSONField(default=dict)
    seats = models.PositiveSmallIntegerField(default=4)
    pace = models.CharField(max_length=8, choices=PACES, default=Pace.LIVE.value)
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    reactions_only = models.BooleanField(default=False)

    # Not stored: `access.with_sizes` counts its members.
    size: int

    class Meta:
        permissions = [("moderate_club", "Can rename and close clubs")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_private(self) -> bool:
        return self.origin.is_private

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options, Rules)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Membership(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    is_admin = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership_per_player")]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"


class Removal(models.Model):
    """Someone whom an admin sent away. They stay out until one lets them back in."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_removal_per_player")]

    def __str__(self) -> str:
        return f"{self.player} out of {self.club}"


class Season(models.Model):
    """A stretch of time. A match belongs to the season in which it ended, however late a worker is."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField(default=1)
    starts_at = models.DateTimeField(default=timezone.now)
    # Null while it is for an admin to say.
    ends_at = models.DateTimeField(null=True, blank=True)
    is_over = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)

    # Not stored: `standings.past_seasons` looks them up.
    champions: list["Placing"]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="one_season_per_number")]

    def __str__(self) -> str:
        return f"Season {self.number} of {self.club}"


class Score(models.Model):
    """What one match gave one person. It follows from the log."""

    # The club's, rather than the club, which may be deleted just as a match's last move is stored.
    origin = models.ForeignKey(Origin, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    at = models.DateTimeField()
    points = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "player"], name="one_score_per_player")]
        indexes = [models.Index(fields=["origin", "at"], name="score_by_club")]

    def __str__(self) -> str:
        return f"{self.points} for {self.player}"


class Placing(models.Model):
    """Someone who was a member when a season ended. The figures follow from their scores."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="placings", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    # Null if none of their matches counts any more.
    place = models.PositiveIntegerField(null=True, blank=True)
    points = models.FloatField(default=0)
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "player"], name="one_placing_per_player")]

    def __str__(self) -> str:
        return f"{self.player} in {self.season}"
