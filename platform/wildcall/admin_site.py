"""The admin site itself: its front page and its login. What it administers is in ``wildcall.admin``."""

from typing import Any

from allauth.account.adapter import get_adapter
from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.password_queue import takes_turns
from games.chat.models import Report
from wildcall import vitals


class LoginForm(AdminAuthenticationForm):
    def clean(self) -> dict[str, Any]:
        """Through allauth, so that this door counts wrong passwords as the site's own does."""
        if not self.errors:
            assert self.request is not None
            user = get_adapter(self.request).authenticate(self.request, **self.cleaned_data)
            if not isinstance(user, User):
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data


class AdminSite(admin.AdminSite):
    site_header = site_title = _("Wildcall admin")
    index_title = _("Right now")
    index_template = "admin/front_page.html"
    login_form = LoginForm
    # The lists need the width, and the front page is one click away.
    enable_nav_sidebar = False

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return takes_turns(super().login)(request, extra_context)

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        context = {
            "vitals": vitals.take(),
            "worker_silent_after": vitals.WORKER_SILENT_AFTER_SECONDS,
            "open_reports": Report.objects.filter(handled=False).count(),
        }
        return super().index(request, context | (extra_context or {}))
