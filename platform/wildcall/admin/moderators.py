"""The Moderators group. It is made once, and a host's changes to it are kept."""

from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import post_migrate
from django.dispatch import receiver

NAME = "Moderators"
# Not `link_user`: whoever makes a login link can use it.
_PERMISSIONS = [
    "view_user",
    "moderate_user",
    "view_match",
    "moderate_match",
    "view_report",
    "change_report",
    "view_message",
    "delete_message",
    "view_pool",
    "view_rating",
    "view_departure",
    "delete_departure",
]


@receiver(post_migrate, sender=apps.get_app_config("auth"))
def _make_group(sender: AppConfig, using: str, **details: Any) -> None:
    """The site's own apps come before `auth` in the settings, so by now their permissions exist."""
    group, is_new = Group.objects.using(using).get_or_create(name=NAME)
    if is_new:
        group.permissions.set(Permission.objects.using(using).filter(codename__in=_PERMISSIONS))
