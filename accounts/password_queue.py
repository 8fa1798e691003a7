"""Requests that hash a password take turns, as when a whole class logs in.

All at once, they would leave no core and no database connection for moves. django-allauth also counts a login
as failed until it has succeeded, so they would use up each other's allowance.
"""

import os
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from threading import BoundedSemaphore
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from groundwork.waiting import stand_aside

_AT_ONCE = min(max((os.cpu_count() or 1) // 2, 1), 4)
_LONGEST_WAIT_SECONDS = 120

_turns = BoundedSemaphore(_AT_ONCE)


def takes_turns(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return view(request, *args, **kwargs)
        stand_aside()
        if not _turns.acquire(timeout=_LONGEST_WAIT_SECONDS):
            return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
        try:
            return view(request, *args, **kwargs)
        finally:
            _turns.release()

    return wrapper
