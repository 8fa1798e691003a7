from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from wildcall import database, environment


class Command(createsuperuser.Command):
    """Django's own, but it works before the first start and needs no e-mail address."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        database.migrate()
        if not options["interactive"] and options["email"] is None:
            options["email"] = environment.text("DJANGO_SUPERUSER_EMAIL")
        super().handle(*args, **options)
