"""Every link that leaves the site: in mail, an invitation, a login link or an answer of the API."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def absolute(path: str, request: HttpRequest | None = None, *, for_caller: bool = False) -> str:
    """The address that the host gave always wins, since a proxy may have rewritten the request's own.

    Without one, an address that has just worked is better than a guess. One of this machine will do only
    ``for_caller``, that is, for a link that goes no further than whoever made the request.
    """
    if request is not None and (settings.SITE_URL_IS_A_GUESS or not settings.SITE_URL):
        reached_at = f"{request.scheme}://{request.get_host()}"
        if for_caller or not works_only_here(reached_at) or not settings.SITE_URL:
            return reached_at + path
    return f"{settings.SITE_URL}{path}"


def works_only_here(link: str) -> bool:
    return urlsplit(link).hostname in _THIS_MACHINE
