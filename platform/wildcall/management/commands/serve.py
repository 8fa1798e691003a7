import signal
import sys
from argparse import ArgumentParser
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from filelock import FileLock, Timeout

from accounts.models import User
from wildcall import data_folder, database, preflight, pulse
from wildcall.management.base import add_address_arguments
from wildcall.serving import addresses
from wildcall.serving.background import Background


class Command(BaseCommand):
    help = "Run the whole site in this process: pages, sockets, the worker and its schedule."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        _stop_in_order_when_asked()
        with suppress(KeyboardInterrupt), _sole_use_of(settings.DATA_FOLDER):
            preflight.check()
            self._serve(host, port)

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
            pulse.stop()
            database.fold_in_log()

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


def _sole_use_of(folder: Path) -> AbstractContextManager[object]:
    try:
        return FileLock(folder / "serve.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(
            f"Another Wildcall is already running on the data folder {folder}. "
            "Stop it, or set WILDCALL_DATA to another folder."
        ) from None
    except OSError as problem:
        raise CommandError(data_folder.unusable(folder, problem)) from problem


def _stop_in_order_when_asked() -> None:
    # Until the web server is running, and handles this itself.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The terminal was closed, and not under nohup.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *details: signal.raise_signal(signal.SIGTERM))
