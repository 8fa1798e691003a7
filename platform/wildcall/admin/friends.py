from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.friends.models import Friendship, Privacy
from wildcall.admin.base import ActionsAdmin


@admin.register(Friendship)
class FriendshipAdmin(ActionsAdmin):
    """Deleting is for requests that were sent as spam."""

    list_display = ["asker", "asked", "accepted", "since"]
    list_select_related = ["asker", "asked"]
    list_filter = ["accepted"]
    search_fields = ["asker__name_key", "asked__name_key"]
    ordering = ["-pk"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("friends.delete_friendship")


@admin.register(Privacy)
class PrivacyAdmin(ActionsAdmin):
    list_display = ["player", "invited_by", "seen_online_by"]
    list_select_related = ["player"]
    search_fields = ["player__name_key"]
    ordering = ["-pk"]
