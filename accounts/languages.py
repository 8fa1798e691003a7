"""Which language someone is spoken to in: their setting, or else their browser's."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

T = TypeVar("T")


def offered() -> list[tuple[str, str]]:
    """Each by its own name. A function, so that a new language needs no migration."""
    return list(settings.LANGUAGES)


def is_offered(code: str) -> bool:
    return code in dict(settings.LANGUAGES)


def of_client(cookies: Mapping[str, str], accept_language: str) -> str:
    """For a client that makes no ``HttpRequest``."""
    request = HttpRequest()
    request.COOKIES, request.META = dict(cookies), {"HTTP_ACCEPT_LANGUAGE": accept_language}
    return translation.get_language_from_request(request)


def in_each(codes: Iterable[str], build: Callable[[], T]) -> dict[str, T]:
    built = {}
    for code in codes:
        with translation.override(code):
            built[code] = build()
    return built
