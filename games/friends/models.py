from django.db import models
from django.db.models.functions import Greatest, Least
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User


class FriendshipQuerySet(models.QuerySet["Friendship"]):
    def of(self, *player_ids: int) -> "FriendshipQuerySet":
        return self.filter(models.Q(asker__in=player_ids) | models.Q(asked__in=player_ids))

    def between(self, one: User, *others: User) -> "FriendshipQuerySet":
        return self.filter(models.Q(asker=one, asked__in=others) | models.Q(asker__in=others, asked=one))


class Friendship(models.Model):
    """Until it is accepted, a request. Two people have at most one, whoever asked."""

    asker = models.ForeignKey(User, models.CASCADE, related_name="+")
    asked = models.ForeignKey(User, models.CASCADE, related_name="+")
    accepted = models.BooleanField(default=False)
    since = models.DateTimeField(default=timezone.now)

    objects = FriendshipQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                Least("asker", "asked"), Greatest("asker", "asked"), name="one_friendship_per_pair"
            )
        ]

    def __str__(self) -> str:
        return f"{self.asker} and {self.asked}"

    def other_than(self, player: User) -> User:
        return self.asked if self.asker_id == player.pk else self.asker


class Circle(models.TextChoices):
    ANYONE = "anyone", _("Anyone")
    FRIENDS = "friends", _("Only my friends")
    NOBODY = "nobody", _("Nobody")


class Privacy(models.Model):
    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    invited_by = models.CharField(_("Who may invite me"), max_length=8, choices=Circle, default=Circle.ANYONE)
    seen_online_by = models.CharField(
        _("Who sees me online"), max_length=8, choices=Circle, default=Circle.FRIENDS
    )

    class Meta:
        verbose_name_plural = "privacy"

    def __str__(self) -> str:
        return f"Privacy of {self.player}"

    @classmethod
    def of(cls, player: User) -> "Privacy":
        return cls.objects.filter(player=player).first() or cls(player=player)
