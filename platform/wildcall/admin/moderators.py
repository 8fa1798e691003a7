"""The Moderators group. A host's changes to it are kept, and an upgrade adds only what a new app brings."""

from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.models import Group, Permission
from django.db.models.signals import post_migrate
from django.dispatch import receiver

NAME = "Moderators"
# Not `link_user`: whoever makes a login link can use it.
PERMISSIONS = [
    "view_user",
    "moderate_user",
    "view_match",
    "moderate_match",
    "view_report",
    "change_report",
    "view_message",
    "delete_message",
    "view_tournament",
    "moderate_tournament",
    "view_friendship",
    "delete_friendship",
    "view_pool",
    "view_rating",
    "view_departure",
    "delete_departure",
    "view_club",
    "moderate_club",
    "view_membership",
    "view_removal",
    "view_season",
    "view_gamenight",
]


@receiver(post_migrate, sender=apps.get_app_config("auth"))
def _make_group(sender: AppConfig, using: str, **details: Any) -> None:
    """The site's own apps come before `auth` in the settings, so by now their permissions exist."""
    group, is_new = Group.objects.using(using).get_or_create(name=NAME)
    wanted = Permission.objects.using(using).filter(codename__in=PERMISSIONS)
    new_apps = [
        step.app_label for step, is_undone in details.get("plan") or () if step.initial and not is_undone
    ]
    group.permissions.add(*(wanted if is_new else wanted.filter(content_type__app_label__in=new_apps)))
