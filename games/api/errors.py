"""One shape for every error: ``{"error": {"code", "message"}}``."""

import logging
from typing import Any

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from msgspec import Struct
from rest_framework.response import Response
from rest_framework.views import exception_handler

from games.matches.refusals import RefusedError, TableRefusal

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
    TableRefusal.NOT_FOUND: 404,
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
        return Response(ErrorResponse(Error(exception.code, exception.message)), status_of(exception))
    response = exception_handler(exception, context)
    if response is None:
        return Response(ErrorResponse(server_error()), 500)
    detail = response.data["detail"]
    response.data = ErrorResponse(Error(detail.code, str(detail)))
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> JsonResponse:
    message = _("There is no such route. Routes end with a slash.")
    return JsonResponse({"error": {"code": TableRefusal.NOT_FOUND, "message": message}}, status=404)
