from django.apps.registry import Apps
from django.db import migrations


def copy_from_the_logs(apps: Apps, schema_editor: object) -> None:
    matches = apps.get_model("matches", "Match").objects
    events = apps.get_model("matches", "Event").objects
    for match_id, seq in list(matches.filter(status="aborted", seq__gt=0).values_list("pk", "seq")):
        matches.filter(pk=match_id).update(abort_reason=events.get(match=match_id, seq=seq).data["reason"])


class Migration(migrations.Migration):
    dependencies = [("matches", "0003_absences_aborts_and_links")]

    operations = [migrations.RunPython(copy_from_the_logs, migrations.RunPython.noop)]
