from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def copy_from_the_logs(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("matches", "Match").objects.using(editor.connection.alias)
    events = apps.get_model("matches", "Event").objects.using(editor.connection.alias)
    for match_id, seq in list(matches.filter(status="aborted", seq__gt=0).values_list("pk", "seq")):
        matches.filter(pk=match_id).update(abort_reason=events.get(match=match_id, seq=seq).data["reason"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_absences_aborts_and_links")]

    operations = [migrations.RunPython(copy_from_the_logs, migrations.RunPython.noop)]
