from collections.abc import Collection
from functools import cache
from typing import Any, ClassVar
from zoneinfo import ZoneInfo, available_timezones

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import faces, languages, names


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


def is_time_zone(name: str) -> bool:
    return name in dict(time_zones())


class UserManager(auth.UserManager["User"]):
    def all_named(self, name: str) -> "models.QuerySet[User]":
        """More than one only where look-alike accounts from 0.1.0 remain."""
        return self.filter(name_key__in=[names.key_of(name), names.spelling_of(name)])

    def named(self, name: str) -> "User | None":
        # PostgreSQL cannot even compare text that holds a NUL.
        if "\0" in name:
            return None
        found = {user.name_key: user for user in self.all_named(name).filter(is_deleted=False)}
        return found.get(names.spelling_of(name)) or found.get(names.key_of(name))

    def get_by_natural_key(self, username: str | None) -> "User":
        if (user := self.named(username or "")) is None:
            raise User.DoesNotExist
        return user

    def lock(self, *players: "User") -> None:
        """Until the transaction ends. In one order, so that two who lock several cannot deadlock."""
        rows = self.filter(pk__in=[player.pk for player in players]).order_by("pk")
        list(rows.select_for_update(no_key=True).values("pk"))

    def claimable_name(self, typed: str) -> str:
        """Tidy a name for a new account, or raise ``ValidationError``."""
        name = names.tidy(typed)
        names.validate(name)
        if names.key_of(name).startswith((names.GUEST_PREFIX, names.DELETED_PREFIX)) or self.named(name):
            raise ValidationError(_("That name is taken. Try another."))
        return name


class User(auth.AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        _("name"), max_length=names.MAX_LENGTH, unique=True, validators=[names.validate]
    )
    # Longer than a name, because folding case can lengthen one.
    name_key = models.CharField(max_length=3 * names.MAX_LENGTH, unique=True, editable=False)
    search_key = models.TextField(db_default="", default="", editable=False)
    is_guest = models.BooleanField(_("guest"), default=False)
    # A guest's username is made up. What they are called need not be unique, so it takes nobody's name.
    nickname = models.CharField(_("nickname"), max_length=names.MAX_LENGTH, blank=True)
    chosen_face = models.CharField(_("face"), max_length=16, blank=True, choices=faces.choices)
    is_bot = models.BooleanField(_("bot account"), default=False)
    # For pages, e-mail and quiet hours. Blank until a browser has told it.
    time_zone = models.CharField(_("time zone"), max_length=64, blank=True, choices=time_zones)
    # Blank follows the browser, and then mail and push go by the one that they last used.
    language = models.CharField(
        _("language"), max_length=16, blank=True, db_default="", default="", choices=languages.offered
    )
    browser_language = models.CharField(max_length=16, db_default="en", default="en", editable=False)

    muted_until = models.DateTimeField(_("muted until"), null=True, blank=True)
    # A banned or deleted account is also not `is_active`, which is what Django and its libraries check.
    ban_reason = models.CharField(_("reason for the ban"), max_length=300, blank=True)
    banned_until = models.DateTimeField(_("banned until"), null=True, blank=True)
    is_deleted = models.BooleanField(_("deleted"), default=False)

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS = ["email"]

    class Meta:
        verbose_name = _("player")
        permissions = [("moderate_user", "Can mute and ban players"), ("link_user", "Can make login links")]
        indexes = [models.Index(fields=["id"], condition=models.Q(is_active=False), name="inactive_players")]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Only a new name is tidied, or an account from 0.1.0 could run into its look-alike.
        if self.name_key not in (names.key_of(self.username), names.spelling_of(self.username)):
            self.username = names.tidy(self.username)
            self.name_key = names.key_of(self.username)
        self.search_key = names.search_key_of(self.username)
        super().save(*args, **kwargs)

    @property
    def name(self) -> str:
        if self.is_deleted:
            return gettext("Deleted player")
        return self.nickname or (gettext("Guest") if self.is_guest else self.username)

    @property
    def face(self) -> str:
        return faces.NOBODY if self.is_deleted else self.chosen_face or faces.default_for(self.pk)

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and self.muted_until > timezone.now()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def mail_language(self) -> str:
        return self.language or self.browser_language

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class Block(models.Model):
    """``blocker`` sees none of ``blocked``'s chat, and neither can find, invite or join the other."""

    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks")
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block_per_pair")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"

    @classmethod
    def stands_between(cls, one: User, other: User) -> bool:
        pair = models.Q(blocker=one, blocked=other) | models.Q(blocker=other, blocked=one)
        return cls.objects.filter(pair).exists()

    @classmethod
    def keeps_from(cls, player: User, field: str = "pk") -> models.Q:
        """Of a row: its ``field`` is someone whom ``player`` has blocked, or who has blocked them."""
        blocked, blockers = (
            player.blocks.values("blocked"),
            cls.objects.filter(blocked=player).values("blocker"),
        )
        return models.Q((f"{field}__in", blocked)) | models.Q((f"{field}__in", blockers))

    @classmethod
    def pairs_with(cls, player_ids: Collection[int]) -> set[frozenset[int]]:
        """Whichever of the two made the block."""
        blocks = cls.objects.filter(models.Q(blocker__in=player_ids) | models.Q(blocked__in=player_ids))
        return set(map(frozenset, blocks.values_list("blocker", "blocked")))


class Letter(models.Model):
    """Mail about an account that has not gone out."""

    class Kind(models.TextChoices):
        CONFIRMATION = "confirmation"
        PASSWORD_RESET = "password_reset"

    player = models.ForeignKey(User, models.CASCADE, related_name="letters", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    address = models.EmailField()
    subject = models.TextField()
    body = models.TextField()
    # Null once it is given up.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="one_letter_of_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind} for {self.player}"


class SiteSettings(models.Model):
    """One row: what a host can change without a restart."""

    announcement = models.CharField(
        _("announcement"), max_length=300, blank=True, help_text=_("Shown on every page.")
    )
    signup_open = models.BooleanField(_("people can sign up"), default=True)
    guests_open = models.BooleanField(_("people can play as new guests"), default=True)

    class Meta:
        verbose_name = verbose_name_plural = _("site settings")

    def __str__(self) -> str:
        return gettext("Site settings")

    @classmethod
    def current(cls) -> "SiteSettings":
        return cls.objects.first() or cls(pk=1)
