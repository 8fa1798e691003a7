from typing import Any

from django.db import migrations

_POOLS = [
    {"slug": "duel", "name": "Duel", "seats": 2, "options": {"target": 250}, "beta": 300},
    {"slug": "table", "name": "Table of four", "seats": 4, "options": {"target": 250}, "beta": 800},
    {
        "slug": "daily",
        "name": "Daily duel",
        "seats": 2,
        "options": {"target": 0},
        "beta": 600,
        "pace": "daily",
        "turn_seconds": 86400,
    },
]


def add_pools(apps: Any, schema_editor: Any) -> None:
    for fields in _POOLS:
        apps.get_model("ranking", "Pool").objects.using(schema_editor.connection.alias).create(**fields)


class Migration(migrations.Migration):
    dependencies = [("ranking", "0001_initial")]
    operations = [migrations.RunPython(add_pools, migrations.RunPython.noop)]
