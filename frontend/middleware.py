from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from accounts.guests import NoGuestsError


class SendTurnedAwayGuestsToLogIn(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, NoGuestsError):
            return None
        messages.error(request, str(exception))
        # The login page checks that this is an address on the site.
        return redirect_to_login(request.headers.get("Referer", reverse("home")))
