"""Make the database itself refuse to change or remove an event.

SQLite drops a table's triggers whenever a migration rebuilds it, so such a migration must call
``protect`` again. A test fails if it does not.
"""

from typing import Any

from django.db import migrations

_PROTECT = {
    "sqlite": [
        f"CREATE TRIGGER matches_event_no_{change} BEFORE {change} ON matches_event "
        "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
        for change in ("update", "delete")
    ],
    "postgresql": [
        "CREATE FUNCTION matches_event_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE EXCEPTION 'events are append-only' USING ERRCODE = 'integrity_constraint_violation'; END $$",
        "CREATE TRIGGER matches_event_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON matches_event "
        "FOR EACH STATEMENT EXECUTE FUNCTION matches_event_refuse()",
    ],
}
_UNPROTECT = {
    "sqlite": ["DROP TRIGGER matches_event_no_update", "DROP TRIGGER matches_event_no_delete"],
    "postgresql": ["DROP FUNCTION matches_event_refuse CASCADE"],
}


def protect(apps: Any, schema_editor: Any) -> None:
    for statement in _PROTECT[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def unprotect(apps: Any, schema_editor: Any) -> None:
    for statement in _UNPROTECT[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("matches", "0001_initial")]
    operations = [migrations.RunPython(protect, unprotect)]
