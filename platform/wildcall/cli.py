"""The ``wildcall`` command."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These run without settings, so they neither need nor create a data folder.
_OFFLINE_COMMANDS = {"arena", "bot", "make_puzzles", "referee", "verify"}


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else None
    if name in _OFFLINE_COMMANDS:
        load_command_class("wildcall", name).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")
    try:
        # Django would report a bad setting as a traceback, or as an unknown command.
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as problem:
        sys.exit(f"wildcall: {problem}")
    execute_from_command_line(sys.argv)
