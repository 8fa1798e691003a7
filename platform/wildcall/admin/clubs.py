from http import HTTPStatus

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html_join
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.clubs import access, closing, running, scoring, standings
from games.clubs.models import MAX_NAME, Club, Membership, Removal, Season
from wildcall.admin.base import ActionsAdmin, ReasonForm, address_of, link, require_impartial

_BY_CLUB = ["club__name", "club__search_key", "club__slug"]


class RenamingForm(ReasonForm):
    name = forms.CharField(
        label=_("New name"),
        max_length=MAX_NAME,
        help_text=_("Its description and the words on its cards are erased, and it gets a new address."),
    )


@admin.register(Club)
class ClubAdmin(ActionsAdmin):
    list_display = ["name", "slug", "private", "members", "created_at"]
    fields = ["name", "slug", "about", "words_on_cards", "private", "members", "admins", "created_at"]
    search_fields = ["name", "search_key", "slug"]
    ordering = ["-pk"]
    actions = ["rename", "close", "rebuild"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return access.with_sizes(super().get_queryset(request).select_related("origin"))

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("clubs.moderate_club")

    @admin.display(description=_("private"), boolean=True)
    def private(self, club: Club) -> bool:
        return club.is_private

    @admin.display(description=_("members"))
    def members(self, club: Club) -> int:
        return club.size

    @admin.display(description=_("admins"))
    def admins(self, club: Club) -> str:
        return format_html_join(
            ", ", "{}", ([link(address_of(one), one.name)] for one in access.admins_of(club))
        )

    @admin.display(description=_("words on its cards"))
    def words_on_cards(self, club: Club) -> str:
        return " · ".join(card.text for card in club.rules.custom_cards if card.text)

    @admin.action(description=_("Rename, and erase its words"), permissions=["moderate"])
    def rename(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse:
        def do(club: Club, reason: str, name: str) -> str:
            require_impartial(request, *access.admins_of(club))
            running.censor(club, name, reason)
            return gettext("Renamed to “%(name)s”. %(reason)s") % {"name": name, "reason": reason}

        return self.confirm_and_do(request, clubs, RenamingForm, do)

    @admin.action(description=pgettext_lazy("shut a club down", "Close"), permissions=["moderate"])
    def close(self, request: HttpRequest, clubs: QuerySet[Club]) -> HttpResponse:
        def do(club: Club, reason: str) -> str:
            require_impartial(request, *access.admins_of(club))
            closing.close_as_moderator(club, reason)
            return gettext("Closed. %(reason)s") % {"reason": reason}

        answer = self.confirm_and_do(request, clubs, ReasonForm, do)
        # A closed club has no page to go back to.
        return answer if answer.status_code == HTTPStatus.OK else redirect("admin:clubs_club_changelist")

    @admin.action(description=_("Rebuild its seasons from the logs"), permissions=["moderate"])
    def rebuild(self, request: HttpRequest, clubs: QuerySet[Club]) -> None:
        """With no transaction around it, since it may read thousands of logs."""
        for club in clubs:
            done = gettext("Seasons rebuilt. Matches read: %(count)d.") % {"count": scoring.rebuild(club)}
            self.log_change(request, club, done)
            self.message_user(request, f"{club}: {done}")


@admin.register(Membership)
class MembershipAdmin(ActionsAdmin):
    list_display = ["player", "club", "is_admin", "joined_at"]
    list_select_related = ["player", "club"]
    list_filter = ["is_admin"]
    search_fields = ["player__name_key", *_BY_CLUB]
    ordering = ["-pk"]


@admin.register(Removal)
class RemovalAdmin(ActionsAdmin):
    list_display = ["player", "club"]
    list_select_related = ["player", "club"]
    search_fields = ["player__name_key", *_BY_CLUB]
    ordering = ["-pk"]


@admin.register(Season)
class SeasonAdmin(ActionsAdmin):
    list_display = ["club", "number", "starts_at", "ends_at", "is_over"]
    list_select_related = ["club"]
    fields = ["club", "number", "starts_at", "ends_at", "is_over", "table"]
    search_fields = _BY_CLUB
    ordering = ["-pk"]

    @admin.display(description=_("standings"))
    def table(self, season: Season) -> str:
        rows = ((row.place, row.player.name, row.points) for row in standings.table_of(season))
        return format_html_join("", "<div>{}. {}: {}</div>", rows)
