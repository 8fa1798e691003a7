"""Naming what a proxy in front of the site has left out, to the host in the log and to whoever is looking."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views import csrf

from wildcall.seldom import warn_seldom

logger = logging.getLogger(__name__)

# Secure, so that only a browser which is already on HTTPS sends it back.
_SENT_TO_HTTPS = "sent_to_https"


class NameMissingHeaders:
    """Goes before ``SecurityMiddleware``, whose redirect to HTTPS would otherwise loop without a word."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        if not settings.BEHIND_PROXY:
            raise MiddlewareNotUsed
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        if request.is_secure():
            if "X-Forwarded-For" not in request.headers:
                _warn("The proxy does not set X-Forwarded-For, so all visitors share one address's limits.")
        elif response.status_code == 301:
            return _to_https_once(request, response)
        return response


def _to_https_once(request: HttpRequest, redirect: HttpResponse) -> HttpResponse:
    is_looping = _SENT_TO_HTTPS in request.COOKIES
    if is_looping or "X-Forwarded-Proto" not in request.headers:
        _warn(
            "A request came without `X-Forwarded-Proto: https`. WILDCALL_URL begins with https, "
            "so the proxy must set that header, or every page redirects to itself."
        )
    if is_looping:
        return _problem(_("The proxy in front of this site does not send X-Forwarded-Proto: https."), 500)
    redirect.set_cookie(_SENT_TO_HTTPS, "1", max_age=10, secure=True, httponly=True)
    # A browser would keep the redirect, and go on looping after the proxy was mended.
    add_never_cache_headers(redirect)
    return redirect


def socket_without_upgrade(request: HttpRequest, match_id: str) -> HttpResponse:
    """A handshake that has lost its headers ends up here. So does a page whose socket never opens."""
    _warn(
        "A WebSocket was asked for without its upgrade, so that table cannot connect. "
        "A proxy must pass on the Upgrade and Connection headers."
    )
    response = _problem(_("This address is a WebSocket, and the request came without its upgrade."), 426)
    response["Upgrade"] = "websocket"
    return response


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Behind a proxy that WILDCALL_URL does not describe, the site's own forms seem to be another site's."""
    is_our_own_page = request.headers.get("Sec-Fetch-Site") == "same-origin"
    if not (is_our_own_page and reason.startswith("Origin checking failed")):
        return csrf.csrf_failure(request, reason)
    _warn("A form was refused because its page is not at WILDCALL_URL. Set that to the proxy's address.")
    return _problem(_("This site is not set up for this address. Its host sets that with WILDCALL_URL."), 403)


def _problem(cause: str, status: int) -> HttpResponse:
    response = HttpResponse(render_to_string("misconfigured.html", {"cause": cause}), status=status)
    add_never_cache_headers(response)
    return response


def _warn(problem: str) -> None:
    warn_seldom(logger, f"{problem} See docs/hosting.md#behind-a-proxy")
