from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.chat.models import Message, Report
from games.matches.changes import Change, tell
from wildcall.admin.base import ActionsAdmin, is_own_case, require_impartial

_MESSAGES_BEFORE = 100
_MESSAGES_AFTER = 20


@admin.register(Report)
class ReportAdmin(ActionsAdmin):
    list_display = ["__str__", "reported", "reporter", "reason", "at", "handled"]
    list_select_related = ["reported", "reporter"]
    list_filter = ["handled", "at"]
    search_fields = ["reported__name_key", "reported__nickname", "reason"]
    ordering = ["handled", "-pk"]
    actions = ["mark_handled"]
    fields = ["reported", "reporter", "reason", "match", "at", "handled", "chat"]

    def has_handle_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("chat.change_report")

    def actions_for(self, obj: Report) -> list[str]:
        return [] if obj.handled else ["mark_handled"]

    @admin.display(description=_("chat at the table"))
    def chat(self, report: Report) -> str:
        said = report.match.messages.select_related("author")
        before = reversed(said.filter(at__lte=report.at).order_by("-pk")[:_MESSAGES_BEFORE])
        after = said.filter(at__gt=report.at).order_by("pk")[:_MESSAGES_AFTER]
        return render_to_string("admin/chat_context.html", {"report": report, "said": [*before, *after]})

    @admin.action(description=_("Mark as handled"), permissions=["handle"])
    def mark_handled(self, request: HttpRequest, reports: QuerySet[Report]) -> HttpResponse:
        def do(report: Report) -> str:
            require_impartial(request, report.reported)
            Report.objects.filter(pk=report.pk).update(handled=True)
            if not report.handled:
                tell([report.reporter], Change.REPORT_HANDLED)
            return gettext("Handled.")

        return self.confirm_and_do(request, reports, forms.Form, do)


@admin.register(Message)
class MessageAdmin(ActionsAdmin):
    list_display = ["__str__", "author", "match_id", "at"]
    list_select_related = ["author"]
    search_fields = ["author__name_key", "text"]
    ordering = ["-pk"]
    sortable_by = []

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("chat.delete_message") and not is_own_case(request, obj and obj.author)

    def delete_model(self, request: HttpRequest, obj: Message) -> None:
        self.delete_queryset(request, Message.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Message]) -> None:
        tell([message.author for message in queryset], Change.MESSAGE_DELETED)
        queryset.delete()

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        # The history would otherwise keep the very words that are being removed.
        blanked = [Message(pk=message.pk, text=gettext("A message")) for message in queryset]
        return super().log_deletions(request, blanked)  # type: ignore[arg-type]
