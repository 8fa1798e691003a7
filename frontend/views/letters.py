"""Sending the mail that a page has asked for, and saying what became of it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts import letters
from accounts.mailing import Outcome
from accounts.models import Letter


def sends_letters(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """After the view, so that a slow mail server holds up nobody who waits to log in."""

    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        with letters.collected() as written:
            response = view(request, **arguments)
        for letter in written:
            outcome = letters.send(letter)
            if outcome != Outcome.SENT:
                messages.error(request, _excuse(outcome) % {"address": letter.address})
                if letter.kind == Letter.Kind.PASSWORD_RESET:
                    # The next page would say that the link is on its way.
                    response = redirect(request.get_full_path())
            elif letter.kind == Letter.Kind.CONFIRMATION and settings.EMAIL_IS_SET_UP:
                sent = _("A link to confirm your address was sent to %(address)s.")
                messages.success(request, sent % {"address": letter.address})
        return response

    return wrapper


def _excuse(outcome: Outcome) -> str:
    if outcome == Outcome.TRY_LATER:
        return _("The link for %(address)s could not be sent yet. The site will keep trying for a day.")
    return _("The mail server refused the link for %(address)s. Check the address, or tell this site's host.")
