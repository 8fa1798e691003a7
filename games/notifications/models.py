from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.matches.models import Match, Origin


class Kind(models.TextChoices):
    TURN = "turn", _("My turn")
    TIME_LOW = "time_low", _("Time running low")
    INVITATION = "invitation", _("An invitation")
    STARTED = "started", _("A match started")
    ENDED = "ended", _("A match ended")
    STAND_IN = "stand_in", _("A move or my seat was taken for me")
    TABLE = "table", _("A change at my table")
    QUEUE = "queue", _("The ranked queues")
    CLUB = "club", _("News of my clubs")
    GAME_NIGHT = "game_night", _("Reminders and news of game nights")
    TOURNAMENT = "tournament", _("A tournament of mine")
    MODERATED = "moderated", _("A moderator stepped in")


class Channel(models.TextChoices):
    SITE = "site", _("Site")
    EMAIL = "email", _("E-mail")
    PUSH = "push", _("Push")


class Notice(models.Model):
    """Something to tell a player. It is stored with its cause, and published if it still matters when due."""

    player = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, null=True, blank=True, related_name="notices")
    # The tournament or club that it is about.
    origin = models.ForeignKey(Origin, models.CASCADE, null=True, blank=True, related_name="notices")
    kind = models.CharField(max_length=16, choices=Kind)
    # The event that it is about, or 0.
    seq = models.PositiveIntegerField(default=0)
    # A `Change` that was made to the player, with a moderator's reason and its end. Blank for routine news.
    change = models.CharField(max_length=32, blank=True)
    reason = models.CharField(max_length=300, blank=True)
    until = models.DateTimeField(null=True, blank=True)
    # Null once published.
    due_at = models.DateTimeField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)
    # Marked rather than deleted, which could trip a move over a delivery being added at that moment.
    outdated = models.BooleanField(default=False)
    in_site = models.BooleanField(default=False)
    read = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "match", "kind", "seq"],
                condition=models.Q(change=""),
                name="one_notice_per_cause",
            )
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="notice_due")
        ]

    def __str__(self) -> str:
        return f"{self.change or self.kind} for {self.player}"


class Subscription(models.Model):
    """One browser's address at its push service."""

    player = models.ForeignKey(User, models.CASCADE, related_name="subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # The push service has asked to be left alone until then.
    not_before = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"A browser of {self.player}"


class Delivery(models.Model):
    """A notice on its way to one browser or, with no subscription, to the player's mailbox."""

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries")
    subscription = models.ForeignKey(Subscription, models.CASCADE, null=True, blank=True, related_name="+")
    due_at = models.DateTimeField(db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    # It is not due because it was held back, rather than because it is being sent or has failed.
    is_held = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.channel}: {self.notice}"

    @property
    def channel(self) -> Channel:
        return Channel.PUSH if self.subscription_id else Channel.EMAIL


class Preferences(models.Model):
    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    # What is switched off rather than on, so that a new kind starts out on: switches, and whole channels.
    muted = models.JSONField(default=list, blank=True)
    quiet_from = models.TimeField(_("Quiet from"), null=True, blank=True)
    quiet_until = models.TimeField(pgettext_lazy("a time of day", "Until"), null=True, blank=True)

    def __str__(self) -> str:
        return f"Preferences of {self.player}"

    @classmethod
    def of(cls, player: User) -> "Preferences":
        preferences = cls.objects.filter(player=player).first() or cls()
        preferences.player = player
        return preferences

    @staticmethod
    def switch(kind: str, channel: str) -> str:
        return f"{kind}.{channel}"

    def wants(self, kind: str, channel: Channel) -> bool:
        return channel not in self.muted and self.switch(kind, channel) not in self.muted

    def mute_only(self, switches: Iterable[str]) -> None:
        """Someone who wants no e-mail or no push at all wants none of a kind that is added later."""
        self.muted = sorted(switches)
        for channel in (Channel.EMAIL, Channel.PUSH):
            if not any(self.wants(kind, channel) for kind in Kind):
                self.muted.append(channel.value)

    def end_of_quiet_hours(self) -> datetime | None:
        """None unless they are in force now. They follow the player's wall clock through daylight saving."""
        if self.quiet_from is None or self.quiet_until is None:
            return None
        local, start, end = timezone.localtime(timezone=self.player.zone), self.quiet_from, self.quiet_until
        is_quiet = start <= local.time() < end if start <= end else not end <= local.time() < start
        day = local.date() + timedelta(days=local.time() >= end)
        # In an hour that comes twice, the fold says which.
        ends = datetime.combine(day, end, self.player.zone).replace(fold=local.fold)
        return ends.astimezone(UTC) if is_quiet else None


class PushKey(models.Model):
    """One row: the key by which push services know this site. Replacing it ends every subscription."""

    pem = models.TextField()

    def __str__(self) -> str:
        return "The site's push key"
