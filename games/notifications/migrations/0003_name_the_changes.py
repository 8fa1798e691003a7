from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_BY_EVENT = {
    "clock_extended": "clock_extended",
    "result_annulled": "result_annulled",
    "match_aborted": "match_stopped",
}
_OLD_KINDS = ("turn", "time_low", "invitation", "started", "ended", "stand_in", "moderated")


def name_the_changes(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    notices = apps.get_model("notifications", "Notice").objects.using(editor.connection.alias)
    events = apps.get_model("matches", "Event").objects.using(editor.connection.alias)
    notices.filter(kind="stand_in").update(change="stand_in_after_timeouts")
    for notice in notices.filter(kind="moderated"):
        event = events.filter(match=notice.match_id, seq=notice.seq).first()
        notices.filter(pk=notice.pk).update(change=_BY_EVENT[event.type] if event else "table_closed")


def keep_silent_channels_silent(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Someone who had unsubscribed must not start getting e-mail of any later kind."""
    stored = apps.get_model("notifications", "Preferences").objects.using(editor.connection.alias)
    for preferences in stored.exclude(muted=[]):
        for channel in ("email", "push"):
            if all(f"{kind}.{channel}" in preferences.muted for kind in _OLD_KINDS):
                preferences.muted.append(channel)
        preferences.save(update_fields=["muted"])


class Migration(migrations.Migration):
    dependencies = [("notifications", "0002_notices_of_changes")]

    operations = [
        migrations.RunPython(name_the_changes, migrations.RunPython.noop),
        migrations.RunPython(keep_silent_channels_silent, migrations.RunPython.noop),
    ]
