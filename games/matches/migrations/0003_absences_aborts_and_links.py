import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_events_are_append_only"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="abort_reason",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="seat",
            name="here_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="ReplayLink",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="replay_link",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.matches.models.new_key, editable=False, max_length=22, unique=True
                    ),
                ),
                (
                    "made_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
