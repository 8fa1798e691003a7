from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_bot_speed"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="last_code",
            field=models.CharField(blank=True, db_default="", default="", max_length=6),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("last_code", ""), _negated=True),
                fields=["last_code"],
                name="match_by_last_code",
            ),
        ),
    ]
