from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from accounts.models import User
from games.matches.models import Match
from wildcall import backups, database


class Command(BaseCommand):
    help = "Load a backup into an empty database, SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        database.migrate()
        backups.restore(file)
        self.stdout.write(f"Restored. Players: {User.objects.count()}. Matches: {Match.objects.count()}.")
