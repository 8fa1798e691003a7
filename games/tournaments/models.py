import msgspec
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.faces import NOBODY
from accounts.models import User
from games.clubs.models import Club
from games.engine.options import Rules
from games.matches import codes
from games.matches.models import UNFINISHED, Match, Origin, Status

ORIGIN_KIND = "tournament"
MAX_NAME_LENGTH = 60
# Longer than a table's, so that the two are never the same.
CODE_LENGTH = codes.CODE_LENGTH + 1
_SCREEN_KEY_LENGTH = 10


def new_code() -> str:
    return codes.new_code(CODE_LENGTH)


def new_screen_key() -> str:
    return codes.new_code(_SCREEN_KEY_LENGTH).lower()


class Ending(models.TextChoices):
    """Why a tournament did not play all of its rounds. The values are public codes."""

    HOST = "host", _("The host ended it.")
    TOO_FEW = "too_few", _("Too few players were there.")
    NEVER_STARTED = "never_started", _("Nobody started it.")
    MODERATOR = "moderator", _("A moderator stopped it.")


class Tournament(models.Model):
    id = models.CharField(primary_key=True, max_length=codes.ID_LENGTH, default=codes.new_id, editable=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    # Opens the big screen, and nothing else.
    screen_key = models.CharField(max_length=_SCREEN_KEY_LENGTH, unique=True, default=new_screen_key)
    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # Who wrote its name and the words on its cards. Unlike the host, it never changes.
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    club = models.ForeignKey(Club, models.SET_NULL, null=True, blank=True, related_name="tournaments")
    origin = models.OneToOneField(Origin, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    options = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    turn_seconds = models.PositiveIntegerField()
    break_seconds = models.PositiveIntegerField()
    # Null leaves the start to the host.
    starts_at = models.DateTimeField(null=True, blank=True)
    public = models.BooleanField(default=False)
    # Whether people's programs may enter. House bots are the host's to add either way.
    bot_accounts = models.BooleanField(default=False)

    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    round = models.PositiveSmallIntegerField(default=0)
    # Set only during a break. A delayed start has one before its first round.
    next_round_at = models.DateTimeField(null=True, blank=True)
    # Its time has come, and it waits for a second player.
    is_delayed = models.BooleanField(default=False)
    ending = models.CharField(max_length=16, choices=Ending, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    # Goes up with every change, so that what is drawn of it can be shared by all who look.
    revision = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        permissions = [("moderate_tournament", "Can rename and stop tournaments")]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="tournament_due"),
            models.Index(
                fields=["-created_at"],
                condition=models.Q(public=True, ended_at=None),
                name="tournament_listed",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options, Rules)

    @property
    def is_over(self) -> bool:
        return self.status not in UNFINISHED

    @property
    def has_rounds_to_come(self) -> bool:
        return not self.is_over and not self.ending and self.round < self.rounds


class Presence(models.TextChoices):
    """Only those who are in are seated. The values are public codes."""

    IN = "in", pgettext_lazy("a player in a tournament", "In")
    AWAY = "away", _("Away")
    LEFT = "left", pgettext_lazy("a player in a tournament", "Left")
    REMOVED = "removed", pgettext_lazy("a player in a tournament", "Removed")


STAYING = (Presence.IN, Presence.AWAY)


class Entrant(models.Model):
    """A person or a house bot. The figures follow from the sittings."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="entries")
    bot = models.CharField(max_length=16, blank=True)
    bot_name = models.CharField(max_length=16, blank=True)
    presence = models.CharField(max_length=8, choices=Presence, default=Presence.IN)
    # The last round in which they asked to be seated, which outweighs having missed that round.
    asked_in_round = models.PositiveSmallIntegerField(default=0)

    points = models.PositiveSmallIntegerField(default=0)
    opponents_points = models.PositiveIntegerField(default=0)
    place = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["place", "pk"]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_per_player")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.player.name if self.player else self.bot_name or gettext("Deleted player")

    @property
    def is_bot(self) -> bool:
        return self.player.is_bot if self.player else bool(self.bot)

    @property
    def face(self) -> str:
        return self.player.face if self.player else self.bot_name.lower() or NOBODY


class Table(models.Model):
    """One match of a round."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="tables", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    match = models.OneToOneField(Match, models.PROTECT, related_name="+")
    is_scored = models.BooleanField(default=False)

    class Meta:
        ordering = ["round", "number"]
        # Whatever else goes wrong, no round is seated twice.
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "number"], name="one_table_per_number")
        ]

    def __str__(self) -> str:
        return f"Table {self.number} of round {self.round}"


class Sitting(models.Model):
    """An entrant at a table. What it scored follows from the match's log."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="sittings")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="sittings")
    seat = models.PositiveSmallIntegerField()
    # Null while the match is played, and if it does not count.
    points = models.PositiveSmallIntegerField(null=True, blank=True)
    was_absent = models.BooleanField(default=False)

    class Meta:
        ordering = ["seat"]

    def __str__(self) -> str:
        return f"{self.entrant} at {self.table}"


class PendingResult(models.Model):
    """A match whose points have to be worked out, or worked out again.

    It is a row of its own, so that the move that ends a match waits for no lock on the tournament.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    due_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"The result of {self.match_id}"
