"""Reading settings from the environment. A bad one raises ``ImproperlyConfigured``, which names it."""

import math
import os
import re
from collections.abc import Collection
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")


def text(name: str, default: str = "") -> str:
    """Set but empty counts as not set, since that is how compose passes on a variable that it lacks."""
    return os.environ.get(name, "").strip() or default


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    require(value in _YES + _NO, name, "must be true or false")
    return value in _YES


def choice(name: str, options: Collection[str], default: str) -> str:
    value = text(name, default).lower()
    require(value in options, name, f"must be one of {', '.join(options)}")
    return value


def number(name: str, default: float) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    require(0 <= value <= 1000, name, "must be a number from 0 to 1000, such as 0.5")
    return value


def secret(name: str, least: int) -> str:
    value = text(name)
    require(
        not value or (len(value) >= least and len(set(value)) >= 5),
        name,
        f"must be {least} or more random characters",
    )
    return value


def url(name: str, *schemes: str, example: str) -> str:
    """The value is never repeated in the error, as it may hold a password."""
    value = text(name)
    require(not value or _scheme_of(value) in schemes, name, f"must look like {example}")
    return value


def site_address(name: str) -> str:
    value = text(name).lower().removesuffix("/")
    is_bare = re.fullmatch(r"https?://([a-z0-9._-]+|\[[0-9a-f:]+\])(:[0-9]+)?", value) and _scheme_of(value)
    require(not value or is_bare, name, "must look like https://uno.example.org, with no path")
    return value


def origins(name: str, default: list[str]) -> list[str]:
    values = [value.strip().rstrip("/") for value in text(name).split(",") if value.strip()]
    are_origins = all(re.fullmatch(r"https?://[a-z0-9.*-]+(:[0-9*]+)?", value) for value in values)
    require(
        are_origins,
        name,
        "must be addresses with no path, such as https://*.push.example.org, between commas",
    )
    return values or default


def require(condition: object, name: str, problem: str) -> None:
    if not condition:
        raise ImproperlyConfigured(f"{name} {problem}.")


def _scheme_of(address: str) -> str | None:
    try:
        parts = urlsplit(address)
        _port = parts.port
    except ValueError:
        return None
    # A database may be a file, or be reached through a local socket.
    names_a_place = parts.hostname or (
        parts.scheme.startswith(("sqlite", "postgres")) and parts.path.strip("/")
    )
    return parts.scheme if "://" in address and names_a_place else None
