from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import ManyToManyField, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import formats, timezone
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts import bans, links, login_links
from accounts.forms import NameField
from accounts.models import User
from games.matches.changes import Change, tell
from games.matches.refusals import invalid
from wildcall.admin.base import ActionsAdmin, ReasonForm, link
from wildcall.admin.player_forms import NewPlayerForm, RolesForm

_HOURS = [
    (1, _("An hour")),
    (24, _("A day")),
    (7 * 24, _("A week")),
    (30 * 24, _("30 days")),
    (365 * 24, _("A year")),
]


class MuteForm(ReasonForm):
    hours = forms.TypedChoiceField(
        label=pgettext_lazy("for how long", "For"), coerce=int, choices=_HOURS, initial=24
    )


class BanForm(forms.Form):
    reason = forms.CharField(
        max_length=300, help_text=_("The player is shown this."), widget=forms.TextInput({"size": 60})
    )
    hours = forms.TypedChoiceField(
        label=pgettext_lazy("for how long", "For"),
        coerce=int,
        choices=[*_HOURS, (0, pgettext_lazy("for how long", "Ever"))],
        initial=7 * 24,
    )


class RenamingForm(ReasonForm):
    name = NameField(
        label=_("New name"),
        help_text=_("An account logs in by it from now on. If it has no e-mail address, see that they know."),
    )


@admin.register(User)
class PlayerAdmin(ActionsAdmin):
    list_display = ["username", "nickname", "standing", "is_guest", "is_staff", "date_joined"]
    list_filter = ["is_active", "is_guest", "is_bot", "is_staff"]
    search_fields = ["name_key", "nickname", "email"]
    ordering = ["-pk"]
    actions = ["mute", "unmute", "ban", "lift_ban", "rename", "make_login_link"]
    readonly_fields = [
        "username",
        "nickname",
        "email",
        "standing",
        "is_guest",
        "date_joined",
        "last_login",
        "elsewhere",
    ]
    fieldsets = [
        (None, {"fields": tuple(readonly_fields)}),
        (_("Roles"), {"fields": ["is_bot", "is_staff", "is_superuser", "groups"]}),
    ]
    formfield_overrides = {ManyToManyField: {"widget": forms.CheckboxSelectMultiple}}

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, form=RolesForm if obj else NewPlayerForm, **kwargs)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.fieldsets if obj else [(None, {"fields": ["username", "first_password", "is_bot"]})]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.readonly_fields if obj else []

    def response_add(self, request: HttpRequest, obj: User, post_url_continue: Any = None) -> HttpResponse:
        if not obj.has_usable_password():
            self._show_login_link(request, obj)
        return super().response_add(request, obj, post_url_continue)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Whoever can change roles can give themselves any.
        return request.user.is_superuser

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.moderate_user")

    def has_link_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.link_user")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if change and form.has_changed() and obj != request.user:
            tell([obj], Change.ROLES_CHANGED)

    def actions_for(self, obj: User) -> list[str]:
        wanted = [
            "unmute" if obj.is_muted else "mute",
            *(["ban", "make_login_link"] if obj.is_active else ["lift_ban"]),
            "rename",
        ]
        return [] if obj.is_deleted else wanted

    @admin.display(description=pgettext_lazy("whether banned or muted", "standing"))
    def standing(self, player: User) -> str:
        return " ".join(_sanctions(player)) or pgettext("neither banned nor muted", "Good")

    @admin.display(description=_("see also"))
    def elsewhere(self, player: User) -> str:
        query = urlencode({"q": player.username})
        return format_html(
            "{} · {} · {}",
            link(f"{reverse('admin:matches_match_changelist')}?{query}", _("Matches")),
            link(f"{reverse('admin:chat_report_changelist')}?{query}", _("Reports")),
            link(f"{reverse('admin:chat_message_changelist')}?{query}", _("Chat")),
        )

    @admin.action(description=pgettext_lazy("a moderator forbids chat", "Mute"), permissions=["moderate"])
    def mute(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User, reason: str, hours: int) -> str:
            _require_outranked(request, player)
            until = timezone.now() + timedelta(hours=hours)
            User.objects.filter(pk=player.pk).update(muted_until=until)
            tell([player], Change.MUTED, reason=reason, until=until)
            return f"{_muted(until)} {reason}"

        return self.confirm_and_do(request, players, MuteForm, do)

    @admin.action(description=_("Unmute"), permissions=["moderate"])
    def unmute(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User) -> str:
            _require_outranked(request, player)
            User.objects.filter(pk=player.pk).update(muted_until=None)
            if player.is_muted:
                tell([player], Change.UNMUTED)
            return gettext("Unmuted.")

        return self.confirm_and_do(request, players, forms.Form, do)

    @admin.action(description=_("Ban"), permissions=["moderate"])
    def ban(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User, reason: str, hours: int) -> str:
            _require_outranked(request, player)
            until = timezone.now() + timedelta(hours=hours) if hours else None
            bans.ban(player, reason, until)
            tell([player], Change.BANNED, reason=reason, until=until)
            return f"{_banned(until)} {reason}"

        return self.confirm_and_do(request, players, BanForm, do)

    @admin.action(description=_("Lift the ban"), permissions=["moderate"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User) -> str:
            _require_outranked(request, player)
            if bans.lift(User.objects.filter(pk=player.pk)):
                tell([player], Change.BAN_LIFTED)
            return gettext("Ban lifted.")

        return self.confirm_and_do(request, players, forms.Form, do)

    @admin.action(description=_("Rename"), permissions=["moderate"])
    def rename(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User, reason: str, name: str) -> str:
            _require_outranked(request, player)
            _rename(player, name)
            tell([player], Change.RENAMED, reason=reason)
            return gettext("Renamed to “%(name)s”. %(reason)s") % {"name": name, "reason": reason}

        return self.confirm_and_do(request, players, RenamingForm, do)

    @admin.action(description=_("Make a login link"), permissions=["link"])
    def make_login_link(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse:
        def do(player: User, reason: str) -> str:
            _require_outranked(request, player)
            if settings.EMAIL_IS_SET_UP and EmailAddress.objects.filter(user=player, verified=True).exists():
                raise invalid(gettext("This player can reset their password by e-mail."))
            self._show_login_link(request, player)
            tell([player], Change.LOGIN_LINK_MADE, reason=reason)
            return gettext("Login link made. %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, players, ReasonForm, do)

    def _show_login_link(self, request: HttpRequest, player: User) -> None:
        """In a message, so that the link itself stays out of the history."""
        path = reverse("login_link", args=[player.pk, login_links.token_for(player)])
        details = {"name": player.name, "link": links.absolute(path, request)}
        self.message_user(request, gettext("Send %(name)s this: %(link)s") % details)


def _require_outranked(request: HttpRequest, player: User) -> None:
    if player.is_deleted:
        raise invalid(gettext("This account has been deleted."))
    is_staff = player.is_staff or player.is_superuser
    if player == request.user or (is_staff and not request.user.is_superuser):
        raise invalid(gettext("You cannot do that to yourself, and only a superuser can to other staff."))


def _rename(player: User, name: str) -> None:
    if player.is_guest:
        player.nickname = name
    else:
        try:
            player.username = User.objects.claimable_name(name)
        except ValidationError as error:
            raise invalid(error.messages[0]) from None
    player.save(update_fields=["nickname", "username", "name_key", "search_key"])


def _sanctions(player: User) -> Iterator[str]:
    if player.is_deleted:
        yield gettext("Deleted.")
    elif not player.is_active:
        yield f"{_banned(player.banned_until)} {player.ban_reason}"
    if player.muted_until and player.is_muted:
        yield _muted(player.muted_until)


def _banned(until: datetime | None) -> str:
    return (
        gettext("Banned until %(time)s.") % {"time": _shown(until)} if until else gettext("Banned for good.")
    )


def _muted(until: datetime) -> str:
    return gettext("Muted until %(time)s.") % {"time": _shown(until)}


def _shown(moment: datetime) -> str:
    return formats.date_format(moment, "Y-m-d H:i T")
