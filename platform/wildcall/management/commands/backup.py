from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from accounts.models import User
from wildcall import backups, database


class Command(BaseCommand):
    help = "Copy a SQLite site into a new file. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        database.migrate()
        # A mistyped WILDCALL_DATA would otherwise give a backup of nothing.
        if not User.objects.exists():
            raise CommandError(
                f"The site in {settings.DATA_FOLDER} has no players, so there is nothing to back up."
            )
        backups.back_up(file)
        self.stdout.write(f"Wrote {file}. Keep the secret key too: without it, everyone is logged out.")
