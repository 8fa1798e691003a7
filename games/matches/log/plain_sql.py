"""Writing rows in plain SQL, since the ORM's work on them would cost more than all the rest of a move.

A row maps columns to values, and all rows of a call have the same columns. PostgreSQL gets them as one
JSON document, which spares it a statement for each.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

import msgspec
from django.db import connection
from django.db.models import Model

Row = dict[str, Any]


def insert(model: type[Model], rows: Sequence[Row]) -> None:
    table, columns = model._meta.db_table, ", ".join(rows[0])
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            source = f"json_populate_recordset(NULL::{table}, %s)"
            cursor.execute(f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {source}", [_json(rows)])
        else:
            marks = ", ".join(f"%({column})s" for column in rows[0])
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", _adapted(rows))


def update(model: type[Model], rows: Sequence[Row]) -> None:
    """Each row is found by its ``id``."""
    table, columns = model._meta.db_table, [column for column in rows[0] if column != "id"]
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            changes = ", ".join(f"{column} = given.{column}" for column in columns)
            # The list of ids tells the planner how few rows there are, so that it uses the index.
            cursor.execute(
                f"UPDATE {table} SET {changes} FROM json_populate_recordset(NULL::{table}, %s) given "
                f"WHERE {table}.id = given.id AND {table}.id = ANY(%s)",
                [_json(rows), [row["id"] for row in rows]],
            )
        else:
            changes = ", ".join(f"{column} = %({column})s" for column in columns)
            cursor.executemany(f"UPDATE {table} SET {changes} WHERE id = %(id)s", _adapted(rows))


def _adapted(rows: Sequence[Row]) -> list[Row]:
    adapters: dict[type, Callable[[Any], object]] = {
        datetime: connection.ops.adapt_datetimefield_value,
        dict: _json,
    }
    return [
        {
            column: adapt(value) if (adapt := adapters.get(type(value))) else value
            for column, value in row.items()
        }
        for row in rows
    ]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
