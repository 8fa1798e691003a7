import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_events_are_append_only"),
        ("notifications", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="notice",
            name="one_notice_per_cause",
        ),
        migrations.AddField(
            model_name="notice",
            name="change",
            field=models.CharField(blank=True, max_length=32),
        ),
        migrations.AddField(
            model_name="notice",
            name="reason",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.AddField(
            model_name="notice",
            name="until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("turn", "My turn"),
                    ("time_low", "Time running low"),
                    ("invitation", "An invitation"),
                    ("started", "A match started"),
                    ("ended", "A match ended"),
                    ("stand_in", "A move or my seat was taken for me"),
                    ("table", "A change at my table"),
                    ("queue", "The ranked queues"),
                    ("moderated", "A moderator stepped in"),
                ],
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="match",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="matches.match",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="seq",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                condition=models.Q(("change", "")),
                fields=("player", "match", "kind", "seq"),
                name="one_notice_per_cause",
            ),
        ),
    ]
