from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.engine.options import DEFAULT_EDITION
from games.matches.descriptions.catalogue import edition_choices
from games.ranking import leaving, queue
from games.ranking.models import Departure, Pool, Rating, Ticket
from wildcall.admin.base import ActionsAdmin, is_own_case


class PoolForm(forms.ModelForm[Pool]):
    """The edition is one of the options, but is picked from a list."""

    edition = forms.ChoiceField(label=_("Edition"), choices=edition_choices, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        options = dict(self.instance.options or {})
        self.initial.update(edition=options.pop("edition", DEFAULT_EDITION), options=options)

    def clean(self) -> None:
        super().clean()
        options, picked = self.cleaned_data.get("options") or {}, self.cleaned_data.get("edition")
        if not isinstance(options, dict) or not picked:
            return
        if options.get("edition", picked) != picked:
            self.add_error("options", _("This names another edition than the one that you picked."))
        elif "options" in self.cleaned_data:
            self.cleaned_data["options"] = options | {"edition": picked}


@admin.register(Pool)
class PoolAdmin(admin.ModelAdmin[Pool]):
    form = PoolForm
    fields = ["slug", "name", "edition", "seats", "pace", "turn_seconds", "options", "beta", "is_open"]
    list_display = ["name", "slug", "seats", "pace", "turn_seconds", "options", "beta", "is_open"]

    def get_readonly_fields(self, request: HttpRequest, obj: Pool | None = None) -> list[str]:
        # Programs and links know a pool by its slug.
        return ["slug"] if obj else []

    def delete_model(self, request: HttpRequest, obj: Pool) -> None:
        self.delete_queryset(request, Pool.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Pool]) -> None:
        queue.turn_away(Ticket.objects.filter(pool__in=queryset))
        queryset.delete()


@admin.register(Rating)
class RatingAdmin(ActionsAdmin):
    """Ratings follow from results, so the way to correct one is to annul a result."""

    list_display = ["player", "pool", "against_bots", "rating", "provisional", "matches"]
    list_select_related = ["player", "pool"]
    list_filter = ["pool", "against_bots"]
    search_fields = ["player__name_key"]
    ordering = ["-pk"]

    @admin.display(description=_("rating"), ordering="mu")
    def rating(self, row: Rating) -> int:
        return row.skill.shown

    @admin.display(description=_("provisional"), boolean=True)
    def provisional(self, row: Rating) -> bool:
        return row.skill.is_provisional


@admin.register(Departure)
class DepartureAdmin(ActionsAdmin):
    """Deleting one shortens or lifts its player's ban from the queues."""

    list_display = ["player", "match_id", "at"]
    list_select_related = ["player"]
    search_fields = ["player__name_key"]
    ordering = ["-pk"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("ranking.delete_departure") and not is_own_case(
            request, obj and obj.player
        )

    def delete_model(self, request: HttpRequest, obj: Departure) -> None:
        leaving.forgive(Departure.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Departure]) -> None:
        leaving.forgive(queryset)
