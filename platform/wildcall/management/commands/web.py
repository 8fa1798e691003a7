import logging
from argparse import ArgumentParser
from contextlib import closing, suppress
from typing import Any

from django.db import DatabaseError, connection

from accounts.models import User
from wildcall.management.base import ClusterCommand, add_address_arguments

logger = logging.getLogger(__name__)


class Command(ClusterCommand):
    help = "Serve pages, the API and sockets with Daphne. Run any number."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # Importing this installs an event loop and starts the pulse, which no other command should do.
        from wildcall.serving.web import WebServer

        with suppress(DatabaseError), closing(connection):
            if not User.objects.filter(is_superuser=True).exists():
                logger.warning("This site has no admin. To make one, run `wildcall createsuperuser`.")
        WebServer(host, port, lambda bound: logger.info("Listening on %s, port %d.", host, bound)).run()
