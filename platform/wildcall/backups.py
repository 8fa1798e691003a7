"""Copying a whole site into a SQLite file, and from one into an empty database of either kind."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from accounts.models import User
from games.matches.models import Event

_SOURCE = "backup"
_BATCH = 2000


def back_up(path: Path) -> None:
    """A consistent copy, even while the site runs. It migrates nothing, so it can precede an upgrade."""
    if connection.vendor != "sqlite":
        raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
    # A mistyped WILDCALL_DATA would otherwise give a backup of nothing.
    if User._meta.db_table not in connection.introspection.table_names():
        raise CommandError(f"There is no site in {connection.settings_dict['NAME']}.")
    try:
        # Private, because it holds every hand and seed.
        path.touch(mode=0o600, exist_ok=False)
    except OSError as problem:
        raise CommandError(f"Cannot write {path}: {problem.strerror}.") from problem
    try:
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(path)])
    except DatabaseError as problem:
        path.unlink()
        raise CommandError(f"Cannot write {path}: {problem}.") from problem


def restore(path: Path) -> None:
    """All or nothing. The file is left as it is."""
    if User.objects.exists():
        raise CommandError("This database already has players. Restore into an empty one.")
    tables = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
    with _opened(path), transaction.atomic(), connection.cursor() as cursor:
        for model in tables:
            # Migrations have made pools and permissions, whose ids need not be those of the backup.
            if model is not Event:
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            _copy(model)
        for statement in connection.ops.sequence_reset_sql(no_style(), tables):
            cursor.execute(statement)


def _copy(model: type[Model]) -> None:
    """Not ``bulk_create``, which would stamp some rows with the present time."""
    fields, quote = model._meta.concrete_fields, connection.ops.quote_name
    columns, marks = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    rows = model._base_manager.using(_SOURCE).values_list(*(field.attname for field in fields)).iterator()
    prepared = (
        [field.get_db_prep_save(value, connection) for field, value in zip(fields, row, strict=True)]
        for row in rows
    )
    with connection.cursor() as cursor:
        while batch := list(islice(prepared, _BATCH)):
            cursor.executemany(
                f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})", batch
            )


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Make an up-to-date copy of the backup available as a second database."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.sqlite3")
        _copy_if_sound(path, copy)
        fields = {"ENGINE": "django.db.backends.sqlite3", "NAME": copy, "OPTIONS": {}}
        connections.settings[_SOURCE] = connection.settings_dict | fields
        with closing(connections[_SOURCE]) as source:
            loader = MigrationLoader(source)
            if ("matches", "0001_initial") not in loader.applied_migrations:
                raise CommandError(f"{path} is not a Wildcall backup.")
            if loader.applied_migrations.keys() - loader.disk_migrations.keys():
                raise CommandError(f"{path} is from a newer Wildcall. Upgrade first.")
            call_command("migrate", database=_SOURCE, verbosity=0, interactive=False, skip_checks=True)
            yield


def _copy_if_sound(path: Path, copy: Path) -> None:
    """Through SQLite, so that a site's own file is copied with what is still in its write-ahead log."""
    if not path.is_file():
        raise CommandError(f"There is no file {path}.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as problem:
        raise CommandError(f"{path} is not a Wildcall backup, or is damaged ({problem}).") from problem
