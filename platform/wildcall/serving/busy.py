"""The answer to a request that there is no time for. It is made without a thread or the database."""

import logging
import random
from functools import cache
from http import HTTPStatus
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _

from games.api import codec
from games.api.errors import Error, ErrorResponse
from wildcall.seldom import warn_seldom

logger = logging.getLogger(__name__)

# Spread out, so that a crowd does not come back as one.
_RETRY_AFTER_SECONDS = (3, 10)


async def refuse(scope: Any, send: Any) -> None:
    warn_seldom(logger, "This process has no time to spare, and is asking newcomers to come back later.")
    request = ASGIRequest(scope, BytesIO())
    kind, body = _content(request.path.startswith("/api/"), translation.get_language_from_request(request))
    seconds = str(random.randint(*_RETRY_AFTER_SECONDS))
    headers = {"Content-Type": kind, "Retry-After": seconds, "Cache-Control": "no-store"}
    if request.method == "GET":
        headers["Refresh"] = seconds
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": HTTPStatus.SERVICE_UNAVAILABLE, "headers": encoded})
    await send({"type": "http.response.body", "body": body})


@cache
def _content(is_for_api: bool, language: str) -> tuple[str, bytes]:
    with translation.override(language):
        if is_for_api:
            error = Error("busy", _("The site is very busy, and nothing was changed. Try again in a moment."))
            return "application/json", codec.encode(ErrorResponse(error))
        return "text/html; charset=utf-8", render_to_string("503.html").encode()
