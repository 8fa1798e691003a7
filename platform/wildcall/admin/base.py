"""Admin pages on which nothing is edited: whatever changes is changed by an action, which is logged."""

from collections.abc import Callable
from typing import Any, TypeVar

import django_stubs_ext
from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.matches.refusals import RefusedError

# So that `ModelAdmin[...]` can be written as the type checker wants it.
django_stubs_ext.monkeypatch()

M = TypeVar("M", bound=Model)


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=300, widget=forms.TextInput({"size": 60, "autofocus": True}))


class ActionsAdmin(admin.ModelAdmin[Any]):
    change_form_template = "admin/with_actions.html"
    # Counting a whole table twice is what makes a long list slow.
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def actions_for(self, obj: Any) -> list[str]:
        """Those worth a button on ``obj``'s own page."""
        return [name for name in self.actions or () if isinstance(name, str)]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        allowed, wanted = self.get_action_choices(request, []), self.actions_for(context["original"])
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


def address_of(row: Model) -> str:
    return reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])


def link(address: str, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', address, text)
