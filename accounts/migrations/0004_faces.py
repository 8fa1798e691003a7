from django.db import migrations, models

import accounts.faces


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_letters")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="chosen_face",
            field=models.CharField(
                blank=True, choices=accounts.faces.choices, max_length=16, verbose_name="face"
            ),
        ),
    ]
