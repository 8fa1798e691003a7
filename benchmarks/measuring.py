"""What the benchmarks share."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from statistics import median

import django
import httpx
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Model

from tests.support.server import Server


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000


def report(what: str, times: list[float]) -> None:
    p99 = sorted(times)[int(len(times) * 0.99)]
    print(f"{what}: median {median(times):.1f} ms, p99 {p99:.1f} ms, slowest {max(times):.1f} ms")


def report_pages(what: str, client: httpx.Client, addresses: Iterable[str]) -> None:
    times = [milliseconds(partial(_fetch, client, address)) for address in addresses]
    report(what, times)


def use_database_of(server: Server) -> None:
    """Load Django in this process, on the data of a server that has not started yet."""
    os.environ.update(server.env, DJANGO_SETTINGS_MODULE="wildcall.settings")
    django.setup()
    call_command("migrate", verbosity=0)


def insert(model: type[Model], columns: str, rows: Iterable[Sequence[object]], **constants: object) -> None:
    """Far quicker than ``bulk_create``. Other fields take their ``constants`` or their defaults."""
    varying, sample = columns.split(), model(**constants)
    others = [field for field in model._meta.concrete_fields if field.column not in [*varying, "id"]]
    fixed = [field.get_db_prep_save(getattr(sample, field.attname), connection) for field in others]
    names = ", ".join(f'"{name}"' for name in [*varying, *(field.column for field in others)])
    marks = ", ".join(["%s"] * (len(varying) + len(others)))
    with transaction.atomic(), connection.cursor() as cursor:
        statement = f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({marks})"
        cursor.executemany(statement, ((*row, *fixed) for row in rows))


def _fetch(client: httpx.Client, address: str) -> None:
    client.get(address).raise_for_status()
