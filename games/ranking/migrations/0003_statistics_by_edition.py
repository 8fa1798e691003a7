from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def count_totals_as_classic(apps: Any, editor: BaseDatabaseSchemaEditor) -> None:
    ledgers = apps.get_model("ranking", "Ledger").objects.using(editor.connection.alias)
    for ledger in ledgers.filter(results__gt=0):
        ledger.totals = {"classic": {"matches": ledger.results, "counts": ledger.totals}}
        ledger.save()


class Migration(migrations.Migration):
    dependencies = [
        ("ranking", "0002_first_pools"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="career",
            name="one_career_per_company",
        ),
        migrations.AddField(
            model_name="career",
            name="edition",
            field=models.CharField(default="classic", max_length=20),
        ),
        migrations.AddField(
            model_name="performance",
            name="edition",
            field=models.CharField(default="classic", max_length=20),
        ),
        migrations.AddConstraint(
            model_name="career",
            constraint=models.UniqueConstraint(
                fields=("player", "company", "edition"), name="one_career_of_a_kind"
            ),
        ),
        migrations.RunPython(count_totals_as_classic),
    ]
