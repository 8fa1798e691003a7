from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts import names


def renew_keys(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Of look-alikes, the plain one has the key, or else the oldest. The others keep their spelling."""
    users = apps.get_model("accounts", "User").objects.using(editor.connection.alias)
    for pk, name, old_key in list(users.order_by("pk").values_list("pk", "username", "name_key")):
        key = names.key_of(name)
        if key and key != old_key and not users.filter(name_key=key).exists():
            users.filter(pk=pk).update(name_key=key)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(renew_keys, migrations.RunPython.noop)]
