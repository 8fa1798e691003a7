"""Reading settings from the environment. A bad one raises ``ImproperlyConfigured``, which names it."""

import math
import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches

from django.core.exceptions import ImproperlyConfigured

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_SITE_ADDRESS = re.compile(
    r"(?P<scheme>https?)://(?P<host>([\w-]+\.)*[\w-]+\.?|\[[0-9a-f:]+\])(:(?P<port>[0-9]{1,5}))?/?"
)
_USUAL_PORTS = {"http": 80, "https": 443}

_known_names: set[str] = set()


def verbatim(name: str) -> str:
    """Set but empty counts as not set, since that is how compose passes on a variable that it lacks."""
    _known_names.add(name)
    return os.environ.get(name, "").strip()


def text(name: str, default: str = "") -> str:
    """Without the quotes that ``docker run --env-file`` and Windows' ``set`` leave around a value."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", verbatim(name)).strip() or default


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
    value = verbatim(name)
    require(
        not value or (len(value) >= least and len(set(value)) >= 5),
        name,
        f"must be {least} or more random characters. Make some with `openssl rand -hex 32`",
    )
    return value


def site_address(name: str) -> str:
    """As a browser writes it in ``Origin``."""
    if not (value := text(name).lower()):
        return ""
    if not (parts := _SITE_ADDRESS.fullmatch(value)):
        raise mistake(name, "must look like https://uno.example.org, with no path")
    scheme, host = parts["scheme"], parts["host"]
    port = int(parts["port"] or _USUAL_PORTS[scheme])
    require(0 < port <= 65535, name, "must have a port from 1 to 65535, or none")
    require(host.isascii(), name, "must spell its host name in ASCII, in the form that begins with xn--")
    require(
        "_" not in host, name, "may not have _ in its host name. Use a name without one, or an IP address"
    )
    require(
        host not in ("0.0.0.0", "[::]"),
        name,
        f"must be the address that players open. To listen on {host}, use --host",
    )
    return f"{scheme}://{host}" if port == _USUAL_PORTS[scheme] else f"{scheme}://{host}:{port}"


def origins(name: str, default: list[str]) -> list[str]:
    values = [value.rstrip("/") for value in text(name).lower().replace(",", " ").split()]
    are_origins = all(re.fullmatch(r"https?://[a-z0-9.*-]+(:[0-9*]+)?", value) for value in values)
    require(
        are_origins,
        name,
        "must be addresses with no path, such as https://*.push.example.org, between commas",
    )
    return values or default


def misspellings() -> Iterator[tuple[str, str]]:
    """Variables that no setting reads, each with the unset one that it resembles."""
    unset = {name.removeprefix("WILDCALL_"): name for name in _known_names if name not in os.environ}
    for name in sorted(os.environ.keys() - _known_names):
        if name.upper().startswith("WILDCALL_"):
            for meant in get_close_matches(name.upper().removeprefix("WILDCALL_"), unset, n=1, cutoff=0.7):
                yield name, unset[meant]


def require(condition: object, name: str, problem: str) -> None:
    if not condition:
        raise mistake(name, problem)


def mistake(name: str, problem: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} {problem}.")
