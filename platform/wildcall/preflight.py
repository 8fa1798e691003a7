"""Trying the database and Redis at the start, so that a wrong setting is named then and not by a 500."""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple

import redis
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from wildcall import environment, sender

logger = logging.getLogger(__name__)

# They may be starting too.
_PATIENCE_SECONDS = 10


class _Failure(NamedTuple):
    message: str
    is_lasting: bool


def check(*, can_start_alone: bool = False) -> None:
    """A part of a cluster ``can_start_alone``: it stops only if a server is there and refuses it."""
    for typed, meant in environment.misspellings():
        logger.warning("%s is not a setting, and is ignored. Did you mean %s?", typed, meant)
    if settings.EMAIL_IS_SET_UP and settings.DEFAULT_FROM_EMAIL == sender.LAST_RESORT:
        logger.warning("Most mail servers refuse mail from localhost. Set WILDCALL_EMAIL_FROM.")
    for attempt in (_try_postgresql, _try_redis):
        if not (failure := _within(0 if can_start_alone else _PATIENCE_SECONDS, attempt)):
            continue
        if failure.is_lasting or not can_start_alone:
            raise CommandError(failure.message)
        logger.warning(failure.message)


def check_database() -> None:
    if failure := _within(_PATIENCE_SECONDS, _try_postgresql):
        raise CommandError(failure.message)


def _within(seconds: float, attempt: Callable[[], _Failure | None]) -> _Failure | None:
    deadline = time.monotonic() + seconds
    while (failure := attempt()) and not failure.is_lasting and time.monotonic() < deadline:
        time.sleep(0.5)
    return failure


def _try_postgresql() -> _Failure | None:
    """Not through the pool, which would hide the reason behind a timeout."""
    if connection.vendor != "postgresql":
        return None
    import psycopg

    try:
        psycopg.connect(**connection.get_connection_params()).close()
    except psycopg.Error as problem:
        reason = " ".join(str(problem).partition("\n")[0].split())
        is_lasting = isinstance(problem, psycopg.ProgrammingError) or any(
            words in reason for words in ("password", "does not exist", "pg_hba.conf", "certificate")
        )
        remedy = "Correct it, or see that PostgreSQL is running"
        return _Failure(f"DATABASE_URL leads to no usable database ({reason}). {remedy}.", is_lasting)
    return None


def _try_redis() -> _Failure | None:
    if not settings.REDIS_URL:
        return None
    try:
        with closing(redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)) as client:
            client.ping()
    except redis.RedisError as problem:
        is_untrusted = "CERTIFICATE_VERIFY_FAILED" in str(problem)
        remedy = (
            "Use the name in its certificate, and for a private authority add ?ssl_ca_certs=FILE"
            if is_untrusted
            else "Correct it, or see that Redis is running"
        )
        is_lasting = is_untrusted or isinstance(problem, redis.AuthenticationError | redis.ResponseError)
        return _Failure(f"REDIS_URL leads to no usable Redis ({problem}). {remedy}.", is_lasting)
    return None
