import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from filelock import FileLock, Timeout

from accounts.models import User
from wildcall import database
from wildcall.management.base import add_address_arguments
from wildcall.serving import addresses
from wildcall.serving.background import Background


class Command(BaseCommand):
    help = "Run the whole site in this process: pages, sockets, the worker and its schedule."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        try:
            with FileLock(settings.DATA_FOLDER / "serve.lock", blocking=False):
                self._serve(host, port)
        except Timeout:
            raise CommandError(
                f"Another Wildcall is already running on the data folder {settings.DATA_FOLDER}. "
                "Stop it, or set WILDCALL_DATA to another folder."
            ) from None
        except KeyboardInterrupt:
            pass

    def _serve(self, host: str, port: int) -> None:
        database.migrate()
        # Importing this installs an event loop and starts the pulse, which no other command should do.
        from wildcall.serving.web import WebServer

        background, has_admin = Background(), User.objects.filter(is_superuser=True).exists()

        def on_listening(bound_port: int) -> None:
            urls = addresses.open_to(host, bound_port)
            background.start()
            self._announce(urls, has_admin)

        try:
            WebServer(host, port, on_listening).run()
        finally:
            background.stop()

    def _announce(self, urls: list[str], has_admin: bool) -> None:
        self.stdout.write(f"Wildcall is running at {urls[0]}")
        for url in urls[1:]:
            self.stdout.write(f"On phones and other devices on this network, open {url}")
        if not has_admin:
            self.stdout.write(
                f"To make an admin, run `{sys.argv[0]} createsuperuser`, then open {urls[0]}admin/"
            )
        self.stdout.write(f"Its data is in {settings.DATA_FOLDER}. Press Ctrl-C to stop.")
        self.stdout.flush()
