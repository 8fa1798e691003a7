from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from accounts import names


def fill(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    players = apps.get_model("accounts", "User").objects.using(editor.connection.alias)
    accounts = list(players.filter(is_guest=False).only("username"))
    for player in accounts:
        player.search_key = names.search_key_of(player.username)
    players.bulk_update(accounts, ["search_key"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_faces")]

    operations = [
        migrations.AddField(
            "user", "search_key", models.TextField(db_default="", default="", editable=False)
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
