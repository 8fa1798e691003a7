from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.tournaments import moderating, scoring
from games.tournaments.models import MAX_NAME_LENGTH, Entrant, Table, Tournament
from wildcall.admin.base import ActionsAdmin, ReasonForm, address_of, link, require_impartial


class RenameForm(ReasonForm):
    name = forms.CharField(label=_("New name"), max_length=MAX_NAME_LENGTH, initial=_("Tournament"))


class _Listed(admin.TabularInline[Any, Tournament]):
    """Whoever may see the tournament may see its rows."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("tournaments.view_tournament")


class Entrants(_Listed):
    model = Entrant
    fields = ["place", "player", "bot", "presence", "points", "opponents_points"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entrant]:
        return super().get_queryset(request).select_related("player")


class Tables(_Listed):
    model = Table
    fields = ["round", "number", "played", "is_scored"]
    readonly_fields = ["played"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return super().get_queryset(request).select_related("match")

    @admin.display(description=_("match"))
    def played(self, table: Table) -> str:
        return link(address_of(table.match), table.match)


@admin.register(Tournament)
class TournamentAdmin(ActionsAdmin):
    """Standings follow from results, so the way to correct them is to annul a match."""

    list_display = ["name", "host", "club", "status", "round", "rounds", "public", "created_at"]
    list_select_related = ["host", "club"]
    list_filter = ["status", "public"]
    search_fields = ["id", "name", "code", "host__name_key"]
    ordering = ["-created_at"]
    exclude = ["screen_key", "origin", "revision"]
    inlines = [Entrants, Tables]
    actions = ["rename", "stop", "erase_card_text", "rebuild_standings"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.moderate_tournament")

    def actions_for(self, obj: Tournament) -> list[str]:
        wanted = {
            "rename": True,
            "stop": not obj.is_over,
            "erase_card_text": any(card.text for card in obj.rules.custom_cards),
            "rebuild_standings": obj.round,
        }
        return [name for name, applies in wanted.items() if applies]

    @admin.action(description=_("Rename"), permissions=["moderate"])
    def rename(self, request: HttpRequest, rows: QuerySet[Tournament]) -> HttpResponse:
        def do(tournament: Tournament, name: str, reason: str) -> str:
            require_impartial(request, *_people_of(tournament))
            moderating.rename(tournament.pk, name, reason)
            return gettext("Renamed: %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, rows, RenameForm, do)

    @admin.action(description=_("Stop, with no winner"), permissions=["moderate"])
    def stop(self, request: HttpRequest, rows: QuerySet[Tournament]) -> HttpResponse:
        def do(tournament: Tournament, reason: str) -> str:
            require_impartial(request, *_people_of(tournament))
            moderating.stop(tournament.pk, reason)
            return gettext("Stopped: %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, rows, ReasonForm, do)

    @admin.action(description=_("Erase the words on custom cards"), permissions=["moderate"])
    def erase_card_text(self, request: HttpRequest, rows: QuerySet[Tournament]) -> HttpResponse:
        def do(tournament: Tournament, reason: str) -> str:
            require_impartial(request, *_people_of(tournament))
            moderating.censor_cards(tournament.pk, reason)
            return gettext("Words erased: %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, rows, ReasonForm, do)

    @admin.action(description=_("Rebuild the standings from the logs"), permissions=["moderate"])
    def rebuild_standings(self, request: HttpRequest, rows: QuerySet[Tournament]) -> HttpResponse:
        def do(tournament: Tournament) -> str:
            scoring.rebuild(tournament.pk)
            return gettext("The standings are being rebuilt.")

        return self.confirm_and_do(request, rows, forms.Form, do)


def _people_of(tournament: Tournament) -> list[User | None]:
    return [tournament.host, *User.objects.filter(entries__tournament=tournament)]
