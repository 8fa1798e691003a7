"""The settings that lead to a database, Redis or a mail server. No error repeats one, or its password."""

from collections.abc import Collection
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from environ import Env

from wildcall.environment import mistake, require, text

_ESCAPES = "In a name or password, write # / ? @ [ ] % as %23 %2F %3F %40 %5B %5D %25"
# Those of redis-py that can be written as text.
_REDIS_TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_ca_data",
    "ssl_ca_path",
    "ssl_cert_reqs",
    "ssl_certfile",
    "ssl_check_hostname",
    "ssl_ciphers",
    "ssl_keyfile",
    "ssl_password",
)
_MAIL_EXAMPLES = "smtp+tls://user:password@host:587 or smtp+ssl://user:password@host:465"


def database(name: str, default_file: Path) -> dict[str, Any]:
    url = _split(name, ("postgres", "postgresql", "sqlite"), "postgres://user:password@host/name")
    if not url:
        return {"ENGINE": "django.db.backends.sqlite3", "NAME": default_file}
    require(url.path.strip("/"), name, "must end with the name of a database")
    if url.scheme == "sqlite":
        is_a_file = not url.netloc and url.path != "/:memory:"
        require(is_a_file, name, "must name a file: sqlite:///relative/path or sqlite:////absolute/path")
    else:
        _require_driver(name)
    config: dict[str, Any] = Env.db_url_config(text(name))
    require(not config.get("CONN_MAX_AGE"), name, "must leave out conn_max_age, as connections are pooled")
    return config


def redis(name: str) -> str:
    if not (url := _split(name, ("redis", "rediss"), "redis://host:6379/0")):
        return ""
    require(url.hostname, name, "must name a host, as in redis://host:6379/0")
    require((url.path.strip("/") or "0").isdecimal(), name, "must end with a database's number, such as /0")
    options = dict(parse_qsl(url.query))
    if url.scheme == "redis":
        require(not options, name, "takes no options after ?. For TLS, begin with rediss://")
        return url.geturl()
    allowed = ", ".join(_REDIS_TLS_OPTIONS)
    require(options.keys() <= {*_REDIS_TLS_OPTIONS}, name, f"takes only these options after ?: {allowed}")
    # Celery checks no certificate unless its URL says so, and redis-py does not know Celery's CERT_ names.
    check = options["ssl_cert_reqs"] = options.get("ssl_cert_reqs", "required").lower().removeprefix("cert_")
    require(check in ("required", "optional", "none"), name, "must have ssl_cert_reqs=required, or none")
    return url._replace(query=urlencode(options)).geturl()


def mail(name: str) -> dict[str, Any]:
    """Django's ``EMAIL_`` settings."""
    url = _split(name, ("smtp", "smtp+tls", "smtp+ssl"), _MAIL_EXAMPLES)
    config: dict[str, Any] = Env.email_url_config(url.geturl() if url else "consolemail://")
    if not url:
        return config
    has_leftovers = url.path.strip("/") or config.get("OPTIONS")
    require(url.hostname and not has_leftovers, name, f"must look like {_MAIL_EXAMPLES}")
    login = [config["EMAIL_HOST_USER"] or "", config["EMAIL_HOST_PASSWORD"] or ""]
    require(all(login) or not login[1], name, "has a password, so it needs a user: user:password@host")
    require("".join(login).isascii(), name, "must have a user and password in ASCII")
    if config.get("EMAIL_USE_SSL"):
        require(url.port not in (25, 587), name, f"must begin with smtp+tls:// for port {url.port}")
    else:
        require(url.port != 465, name, "must begin with smtp+ssl:// for port 465")
    return config


def _split(name: str, schemes: Collection[str], example: str) -> SplitResult | None:
    if not (value := text(name)):
        return None
    require(value.lower().startswith(tuple(f"{s}://" for s in schemes)), name, f"must look like {example}")
    try:
        url = urlsplit(value)
        _port = url.port
    except ValueError:
        raise mistake(name, f"must look like {example}. {_ESCAPES}") from None
    # One of these ends the address early, and what came before it would be taken for the host.
    leftovers = [url.path, *(option.partition("=")[0] for option in url.query.split("&"))]
    is_cut = "#" in value or (url.scheme != "sqlite" and "@" in "".join(leftovers))
    require(not is_cut, name, f"is cut short by a #, / or ?. {_ESCAPES}")
    return url


def _require_driver(name: str) -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise mistake(
            name,
            "needs PostgreSQL's client library. Install libpq, or run `pip install psycopg[binary]`",
        ) from None
