from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0005_origins"),
    ]

    operations = [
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
                    ("club", "News of my clubs"),
                    ("game_night", "Reminders and news of game nights"),
                    ("moderated", "A moderator stepped in"),
                ],
                max_length=16,
            ),
        ),
    ]
