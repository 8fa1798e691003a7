"""What e-mail and push share: holding back, dropping what no longer matters, and trying again."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from games.matches.changes import Change
from games.matches.clock import daily
from games.matches.live import presence
from games.matches.models import Vacation
from games.notifications.models import Delivery, Kind, Notice, Preferences
from groundwork.due import claim_due

# Its reason may go away unannounced, so nothing is put off for longer than this at once.
LONGEST_HOLD = timedelta(hours=1)
_FIRST_RETRY = timedelta(minutes=1)
# About three days.
_MOST_ATTEMPTS = 75


def is_needless(notice: Notice) -> bool:
    """The player has moved, has seen it, or is looking at the match; or it has run out."""
    if notice.outdated or notice.read or (notice.until and notice.until <= timezone.now()):
        return True
    if not notice.player.is_active:
        return notice.change != Change.BANNED
    if notice.match is None:
        return False
    seen = notice.match.seats.filter(player=notice.player, seen_seq__gte=notice.seq)
    is_in_the_log = notice.seq > 0 and notice.kind != Kind.TIME_LOW
    return (is_in_the_log and seen.exists()) or presence.is_looking(notice.match, notice.player)


@transaction.atomic
def claim(deliveries: QuerySet[Delivery]) -> list[Delivery]:
    """If any of one player's ``deliveries`` is due, take them all. They come due again unless ``done``."""
    if not claim_due(deliveries, _FIRST_RETRY, limit=1):
        return []
    now, locked = timezone.now(), list(deliveries.select_for_update().order_by("pk"))
    player = locked[0].notice.player
    preferences = Preferences.of(player)
    wanted = [delivery for delivery in locked if _is_wanted(delivery, preferences)]
    done([delivery for delivery in locked if delivery not in wanted])

    held_until = preferences.end_of_quiet_hours() or daily.vacation_until(player) or _asked_to_wait(locked[0])
    for delivery in wanted:
        wait = held_until - now if held_until else _FIRST_RETRY * 2 ** min(delivery.attempts, 6)
        delivery.due_at = now + min(wait, LONGEST_HOLD)
        delivery.attempts += not held_until
        delivery.is_held = bool(held_until)
    Delivery.objects.bulk_update(wanted, ["due_at", "attempts", "is_held"])
    return [] if held_until else wanted


def done(deliveries: Sequence[Delivery]) -> None:
    Delivery.objects.filter(pk__in=[delivery.pk for delivery in deliveries]).delete()


@receiver(post_save, sender=Preferences)
@receiver(post_save, sender=Vacation)
@receiver(post_save, sender=User)
def _reconsider_holds(instance: Preferences | Vacation | User, **details: Any) -> None:
    """Quiet hours, a vacation or a time zone may have changed. ``claim`` holds back what must still wait."""
    player_id = instance.pk if isinstance(instance, User) else instance.player_id
    Delivery.objects.filter(notice__player=player_id, is_held=True).update(due_at=timezone.now())


def _asked_to_wait(delivery: Delivery) -> datetime | None:
    until = delivery.subscription.not_before if delivery.subscription else None
    return until if until and until > timezone.now() else None


def _is_wanted(delivery: Delivery, preferences: Preferences) -> bool:
    notice = delivery.notice
    is_on = preferences.wants(notice.kind, delivery.channel)
    return is_on and delivery.attempts < _MOST_ATTEMPTS and not is_needless(notice)
