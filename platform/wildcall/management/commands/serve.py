import gc
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.urls import get_resolver
from filelock import FileLock, Timeout

from wildcall import database
from wildcall.serving import addresses
from wildcall.serving.background import Background


class Command(BaseCommand):
    help = "Run the whole site in this process: pages, sockets, the worker and its schedule."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in devices on your network")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("--port must be between 0 and 65535.")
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

        background = Background()

        def on_listening(bound_port: int) -> None:
            urls = addresses.open_to(host, bound_port)
            background.start()
            _settle()
            self._announce(urls)

        try:
            WebServer(host, port, on_listening).run()
        finally:
            background.stop()

    def _announce(self, urls: list[str]) -> None:
        self.stdout.write(f"Wildcall is running at {urls[0]}")
        for url in urls[1:]:
            self.stdout.write(f"On phones and other devices on this network, open {url}")
        self.stdout.write(f"Its data is in {settings.DATA_FOLDER}. Press Ctrl-C to stop.")
        self.stdout.flush()


def _settle() -> None:
    """Load every view now, and spare the garbage collector from going through all that code at each pass."""
    get_resolver().check()
    gc.collect()
    gc.freeze()
