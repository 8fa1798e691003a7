"""One shape for every error: ``{"error": {"code", "message"}}``."""

import logging
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.bans import banned_visitor
from accounts.models import User
from games.matches.refusals import RefusedError, TableRefusal
from games.notifications import inbox, wording

logger = logging.getLogger(__name__)

_STATUSES: dict[str, int] = {
    TableRefusal.INVALID: 400,
    TableRefusal.NOT_SEATED: 403,
    TableRefusal.NOT_HOST: 403,
    TableRefusal.NOT_WELCOME: 403,
    TableRefusal.REACTIONS_ONLY: 403,
    TableRefusal.NO_HINTS: 403,
    TableRefusal.MUTED: 403,
    TableRefusal.NOT_ELIGIBLE: 403,
    TableRefusal.QUEUE_BANNED: 403,
    TableRefusal.NOT_MEMBER: 403,
    TableRefusal.NOT_ADMIN: 403,
    TableRefusal.NOT_FOUND: 404,
    TableRefusal.THROTTLED: 429,
}
_REFUSED_BY_THE_RULES = 409


class Error(Struct):
    code: str
    message: str


class ErrorResponse(Struct):
    error: Error


def status_of(refusal: RefusedError) -> int:
    return _STATUSES.get(refusal.code, _REFUSED_BY_THE_RULES)


def server_error() -> Error:
    """Log the exception being handled, and tell the client nothing of it."""
    logger.exception("A request failed.")
    return Error("server_error", _("Something went wrong. Try again."))


def handle_exception(exception: Exception, context: dict[str, Any]) -> Response:
    if isinstance(exception, RefusedError):
        return Response(_explained(exception.code, exception.message, context), status_of(exception))
    response = exception_handler(exception, context)
    if response is None:
        return Response(ErrorResponse(server_error()), 500)
    detail = response.data["detail"]
    response.data = _explained(detail.code, str(detail), context)
    return response


def _explained(code: str, message: str, context: dict[str, Any]) -> ErrorResponse:
    """Whoever was banned or sent away gets the code that any stranger gets, but with the reason."""
    request, match_id = context["request"], context["kwargs"].get("match_id")
    if code in (TableRefusal.NOT_FOUND, "not_authenticated") and (banned := banned_visitor(request)):
        message = _("A moderator has banned you: “%(reason)s”") % {"reason": banned.ban_reason}
    elif code == TableRefusal.NOT_FOUND and match_id and isinstance(request.user, User):
        notice = inbox.why_shut_out(request.user, match_id)
        message = f"{wording.headline(notice)}. {wording.detail(notice)}" if notice else message
    return ErrorResponse(Error(code, message))


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    message = _("There is no such route. Routes end with a slash.")
    return JsonResponse({"error": {"code": TableRefusal.NOT_FOUND, "message": message}}, status=404)
