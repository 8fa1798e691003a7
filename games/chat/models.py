from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.matches.models import Match

MAX_LENGTH = 300


class Reaction(models.TextChoices):
    HELLO = "hello", _("Hello!")
    # Translators: Praise for a move.
    NICE = "nice", _("Nice one!")
    LAUGH = "laugh", _("Ha ha!")
    WOW = "wow", _("Wow!")
    OUCH = "ouch", _("Ouch!")
    GOOD_GAME = "good_game", _("Good game!")


class Message(models.Model):
    """Either ``text`` or a ``reaction``."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="messages")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    text = models.CharField(max_length=MAX_LENGTH, blank=True)
    reaction = models.CharField(max_length=16, choices=Reaction, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text or self.get_reaction_display()


class Report(models.Model):
    """One player's complaint about another. The match's chat is its context."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    reported = models.ForeignKey(User, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=MAX_LENGTH, blank=True)
    at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Report {self.pk}"
