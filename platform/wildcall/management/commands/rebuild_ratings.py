from typing import Any

from django.core.management import BaseCommand
from rich.console import Console
from rich.progress import Progress

from games.ranking import results
from wildcall import database


class Command(BaseCommand):
    help = "Work out every rating and statistic again from the match logs."

    def handle(self, *args: Any, **options: Any) -> None:
        database.migrate()
        with Progress(console=Console(stderr=True)) as progress:
            bar = progress.add_task("Rebuilding")
            count = results.rebuild(lambda done, total: progress.update(bar, completed=done, total=total))
        self.stdout.write(f"Rebuilt from {count} finished matches.")
