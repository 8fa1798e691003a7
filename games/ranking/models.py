import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.engine.options import DEFAULT_EDITION, Pace, Rules
from games.matches.lobby.creating import TableSettings
from games.matches.models import PACES, Match
from games.matches.refusals import RefusedError
from games.ranking.skill import Skill

# The pools that a site begins with. A name that an admin gives is shown as it was typed.
_FIRST_NAMES = {"Duel": _("Duel"), "Table of four": _("Table of four"), "Daily duel": _("Daily duel")}


class Pool(models.Model):
    """A kind of ranked match, with a queue and a ladder of its own."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=40)
    seats = models.PositiveSmallIntegerField(default=2)
    pace = models.CharField(max_length=8, choices=PACES, default="live")
    # Never 0: without a clock, stalling would avoid a loss.
    turn_seconds = models.PositiveIntegerField(default=30, validators=[MinValueValidator(1)])
    options = models.JSONField(default=dict, blank=True, help_text=_("Rules that differ from the official."))
    beta = models.FloatField(
        default=400,
        validators=[MinValueValidator(50), MaxValueValidator(5000)],
        help_text=_("The luck in one match, in rating points. More luck moves ratings less."),
    )
    is_open = models.BooleanField(pgettext_lazy("a pool that takes players", "open"), default=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def clean(self) -> None:
        try:
            if self.rules.teams:
                raise ValidationError({"options": _("Players are rated alone, so a pool has no partners.")})
            if self.pk and self.pairings.exists() and self._changes_edition():
                raise ValidationError(_("Its ratings are of one edition. For another, add a new pool."))
            # Django goes on to here even when a field has failed its own check.
            if self.pace in dict(PACES) and isinstance(self.seats, int):
                self.table_settings().check(self.seats)
        except msgspec.ValidationError as problem:
            raise ValidationError({"options": str(problem)}) from problem
        except RefusedError as refusal:
            raise ValidationError(refusal.message) from refusal

    @property
    def title(self) -> str:
        return str(_FIRST_NAMES.get(self.name, self.name))

    @property
    def rules(self) -> Rules:
        return msgspec.convert(self.options or {}, Rules)

    @property
    def is_live(self) -> bool:
        return self.pace == Pace.LIVE

    def table_settings(self) -> TableSettings:
        return TableSettings(self.rules, Pace(self.pace), self.turn_seconds, public=True)

    def _changes_edition(self) -> bool:
        return Pool.objects.get(pk=self.pk).rules.edition != self.rules.edition


class Ticket(models.Model):
    """A place in a queue. Once seated, it points at its match until that ends."""

    pool = models.ForeignKey(Pool, models.CASCADE, related_name="tickets")
    player = models.ForeignKey(User, models.CASCADE, related_name="tickets")
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="tickets")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pool", "player"], name="one_ticket_per_pool")]

    def __str__(self) -> str:
        return f"{self.player} for {self.pool}"


class Pairing(models.Model):
    """Where a ranked match came from."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="pairing")
    pool = models.ForeignKey(Pool, models.PROTECT, related_name="pairings", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    # Null between people. Kept, so that retuning a bot does not rewrite old results.
    bot_rating = models.PositiveSmallIntegerField(null=True, blank=True)
    # The players chose each other, rather than being seated by the queue.
    is_challenge = models.BooleanField(default=False)
    # Set along with the log's `result_annulled`.
    annulled = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["pool", "at"], name="pairing_by_pool"),
            models.Index(fields=["match"], condition=models.Q(annulled=True), name="pairing_annulled"),
        ]

    def __str__(self) -> str:
        return f"{self.match_id} in {self.pool}"

    @property
    def against_bots(self) -> bool:
        return self.bot_rating is not None


class Departure(models.Model):
    """A player left other people at a ranked table, or never came to it."""

    player = models.ForeignKey(User, models.CASCADE, related_name="departures")
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Departure from {self.match_id}"


class Result(models.Model):
    """A finished match, casual or ranked. It is stored with the last event, and applied by a worker."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="result")
    # Null until applied. Ratings depend on this order, so a rebuild follows it.
    order = models.PositiveBigIntegerField(null=True, blank=True, unique=True)
    # Until then, when a worker should next take it.
    due_at = models.DateTimeField(default=timezone.now)
    places = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.match_id


class Ledger(models.Model):
    """One row. Whoever changes ratings or statistics holds its lock."""

    results = models.PositiveBigIntegerField(default=0)
    # For each edition, a `statistics.EditionTotals`.
    totals = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.results} results"

    @classmethod
    def lock(cls) -> "Ledger":
        return cls.objects.select_for_update().get_or_create(pk=1)[0]


class Rating(models.Model):
    """A player on one of a pool's two ladders."""

    pool = models.ForeignKey(Pool, models.PROTECT, related_name="ratings", db_index=False)
    against_bots = models.BooleanField(default=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="ratings", db_index=False)
    mu = models.FloatField(default=Skill().mu)
    sigma = models.FloatField(default=Skill().sigma)
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "pool", "against_bots"], name="one_rating_per_ladder")
        ]
        indexes = [models.Index(fields=["pool", "against_bots", "-mu", "player"], name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.player}: {self.skill.shown}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)


class RatingChange(models.Model):
    """What one result did to one rating. Ids rise with the order of results."""

    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes")
    result = models.ForeignKey(Result, models.CASCADE, related_name="rating_changes")
    seat = models.PositiveSmallIntegerField()
    mu_before = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()

    def __str__(self) -> str:
        return f"{self.gain:+}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def gain(self) -> int:
        return self.skill.shown - round(self.mu_before)


class Company(models.TextChoices):
    RANKED = "ranked", _("Ranked")
    CASUAL = "casual", _("Casual")
    BOTS = "bots", _("Against bots")


class Performance(models.Model):
    """What one person did in one finished match. The counts are those of ``counting.Counts``."""

    result = models.ForeignKey(Result, models.CASCADE, related_name="performances")
    player = models.ForeignKey(User, models.CASCADE, related_name="performances", db_index=False)
    # The result's, repeated so that a player's performances come in order with no join.
    order = models.PositiveBigIntegerField()
    company = models.CharField(max_length=8, choices=Company)
    edition = models.CharField(max_length=20, default=DEFAULT_EDITION)
    # Null for someone whose seat went to another, along with the result.
    place = models.PositiveSmallIntegerField(null=True, blank=True)

    matches = models.PositiveSmallIntegerField()
    wins = models.PositiveSmallIntegerField()
    wins_by_chance = models.FloatField()
    forfeits = models.PositiveSmallIntegerField()
    rounds = models.PositiveIntegerField()
    round_wins = models.PositiveIntegerField()
    round_wins_by_chance = models.FloatField()
    points = models.PositiveIntegerField()
    cards_played = models.PositiveIntegerField()
    challenges = models.PositiveIntegerField()
    challenges_won = models.PositiveIntegerField()
    draw_fours = models.PositiveIntegerField()
    bluffs = models.PositiveIntegerField()
    bluffs_exposed = models.PositiveIntegerField()
    uno_calls = models.PositiveIntegerField()
    uno_misses = models.PositiveIntegerField()
    times_caught = models.PositiveIntegerField()
    catches = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "order"], name="one_performance_per_result")]

    def __str__(self) -> str:
        return f"{self.player} in {self.result}"


class Career(models.Model):
    """A player's performances in one edition added up, in one company or in all."""

    ANY_COMPANY = ""

    player = models.ForeignKey(User, models.CASCADE, related_name="careers", db_index=False)
    company = models.CharField(max_length=8, choices=Company, blank=True)
    edition = models.CharField(max_length=20, default=DEFAULT_EDITION)
    # A `statistics.Stats`.
    stats = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "company", "edition"], name="one_career_of_a_kind")
        ]

    def __str__(self) -> str:
        return f"Career of {self.player}"
