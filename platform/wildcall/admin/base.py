"""Admin pages on which nothing is edited: whatever changes is changed by an action, which is logged."""

from collections.abc import Callable
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

import django_stubs_ext
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from games.matches.refusals import RefusedError, invalid
from groundwork.text import one_line

# So that `ModelAdmin[...]` can be written as the type checker wants it.
django_stubs_ext.monkeypatch()

M = TypeVar("M", bound=Model)
_MOST_LISTED = 10_000


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=300,
        help_text=_("The players concerned are shown this."),
        widget=forms.TextInput({"size": 60, "autofocus": True}),
    )


class CappedPaginator(Paginator[Any]):
    @cached_property
    def count(self) -> int:
        """Nobody pages through more than this. Searching and filtering reach the rest."""
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.values("pk")[:_MOST_LISTED].count()


class ActionsAdmin(admin.ModelAdmin[Any]):
    change_form_template = "admin/with_actions.html"
    # Counting a whole table is what makes a long list slow.
    show_full_result_count = False
    paginator = CappedPaginator
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any of a row's own fields, so a password hash could be guessed a letter at a time."""
        field, _, rest = lookup.partition("__")
        return field in self.list_filter and rest in ("exact", "id__exact", "gte", "lt")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """The term as a whole, and folded as names are, since SQLite ignores case only in ASCII."""
        found, terms = Q(), {one_line(search_term), names.key_of(one_line(search_term))} - {""}
        for field, term in product(self.search_fields, terms):
            found |= Q(**{f"{field}__icontains": term})
        return queryset.filter(found), False

    def actions_for(self, obj: Any) -> list[str]:
        """Those worth a button on ``obj``'s own page."""
        return [name for name in self.actions or () if isinstance(name, str)]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        allowed = self.get_action_choices(request, [])
        wanted = self.actions_for(context["original"]) if context["original"] else []
        context["buttons"] = [(name, label) for name, label in allowed if name in wanted]
        return super().render_change_form(request, context, *args, **kwargs)

    def confirm_and_do(
        self, request: HttpRequest, rows: QuerySet[M], form_class: type[forms.Form], do: Callable[..., str]
    ) -> HttpResponse:
        """Ask, then call ``do`` with each row and the answers. What it returns goes in the history."""
        form = form_class(request.POST if "confirmed" in request.POST else None)
        if not form.is_valid():
            action = request.POST["action"]
            context = self.admin_site.each_context(request) | {
                "title": dict(self.get_action_choices(request))[action],
                "opts": self.opts,
                "form": form,
                "rows": rows,
                "hidden": [("action", action), *((ACTION_CHECKBOX_NAME, row.pk) for row in rows)],
            }
            return render(request, "admin/confirm_action.html", context)
        for row in rows:
            try:
                with transaction.atomic():
                    done = do(row, **form.cleaned_data)
                    self.log_change(request, row, done)
                self.message_user(request, f"{row}: {done}", messages.SUCCESS)
            except RefusedError as refusal:
                self.message_user(request, f"{row}: {refusal.message}", messages.ERROR)
        return redirect(address_of(rows[0]) if len(rows) == 1 else request.get_full_path())


def is_own_case(request: HttpRequest, *parties: User | None) -> bool:
    """A superuser may be a small site's only moderator, so they may rule on their own."""
    return request.user in parties and not request.user.is_superuser


def require_impartial(request: HttpRequest, *parties: User | None) -> None:
    if is_own_case(request, *parties):
        raise invalid(gettext("This concerns you, so leave it to another moderator."))


def address_of(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link(address: str, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', address, text)
