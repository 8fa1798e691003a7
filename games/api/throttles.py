"""Limits on requests. The rates are in the settings, by scope."""

from types import SimpleNamespace
from typing import Any, cast

from django.http import HttpRequest
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import ScopedRateThrottle


class WriteThrottle(ScopedRateThrottle):
    """Limits a route's writes by its ``throttle_scope``, and leaves reading it alone."""

    def allow_request(self, request: Request, view: Any) -> bool:
        return request.method in SAFE_METHODS or super().allow_request(request, view)


def allows(request: HttpRequest, scope: str) -> bool:
    """For pages, which spend the same allowance as the API's routes."""
    return WriteThrottle().allow_request(cast(Request, request), SimpleNamespace(throttle_scope=scope))


def allows_a_new_match(request: HttpRequest) -> bool:
    return allows(request, "new_matches")
