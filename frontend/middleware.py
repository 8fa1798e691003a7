from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from accounts import languages
from accounts.bans import banned_visitor
from accounts.guests import NoGuestsError
from accounts.models import User
from frontend.views.common import is_htmx, user_of

# What the ban's own page needs, and what someone else at the same browser might.
_OPEN_TO_THE_BANNED = {"translations", "language", "account_login", "login_link", "unsubscribe"}


class SpeakTheirLanguage(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        # An address that browsers keep names its language, and must not depend on who asks.
        if languages.is_offered(named := request.GET.get("language", "")):
            translation.activate(named)
            return
        super().process_request(request)
        if (user := user_of(request)) is None:
            return
        is_a_page = "text/html" in request.headers.get("Accept", "")
        if is_a_page and user.browser_language != request.LANGUAGE_CODE:
            user.browser_language = request.LANGUAGE_CODE
            User.objects.filter(pk=user.pk).update(browser_language=user.browser_language)
        if user.language:
            translation.activate(user.language)


class ShowTheBannedTheirBan(MiddlewareMixin):
    """On every page, or a guest would look like a newcomer, and lose their matches by becoming one."""

    def process_view(self, request: HttpRequest, *view_and_arguments: object) -> HttpResponse | None:
        route = request.resolver_match
        assert route is not None
        if route.app_name == "api" or route.url_name in _OPEN_TO_THE_BANNED:
            return None
        if (player := banned_visitor(request)) is None:
            return None
        if route.url_name == "account_logout" and request.method == "POST":
            logout(request)
            return redirect("home")
        if is_htmx(request):
            return HttpResponseClientRefresh()
        return render(request, "account/banned.html", {"player": player, "is_logged_in": True}, status=403)


class SendTurnedAwayGuestsToLogIn(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, NoGuestsError):
            return None
        messages.error(request, str(exception))
        # The login page checks that this is an address on the site.
        return redirect_to_login(request.headers.get("Referer", reverse("home")))
