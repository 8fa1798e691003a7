from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.game_nights import repeating
from games.game_nights.models import GameNight
from games.matches.changes import Change
from wildcall.admin.base import ActionsAdmin, ReasonForm, require_impartial


@admin.register(GameNight)
class GameNightAdmin(ActionsAdmin):
    """Its name is that of its latest tournament, so renaming that renames every week to come."""

    list_display = ["latest", "weekday", "at", "time_zone", "running"]
    fields = ["latest", "weekday", "at", "time_zone", "empty_weeks", "running"]
    list_select_related = ["latest"]
    search_fields = ["latest__name"]
    ordering = ["-pk"]
    actions = ["stop"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.moderate_tournament")

    def actions_for(self, obj: GameNight) -> list[str]:
        return ["stop"] if obj.is_running else []

    @admin.display(description=_("running"), boolean=True)
    def running(self, night: GameNight) -> bool:
        return night.is_running

    @admin.action(description=_("Stop repeating"), permissions=["moderate"])
    def stop(self, request: HttpRequest, nights: QuerySet[GameNight]) -> HttpResponse:
        def do(night: GameNight, reason: str) -> str:
            require_impartial(request, night.latest.host)
            repeating.stop(repeating.locked().get(pk=night.pk), Change.GAME_NIGHT_STOPPED, reason=reason)
            return gettext("Stopped. %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, nights, ReasonForm, do)
