"""The ``wildcall`` command."""

import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These run without settings, so they neither need nor create a data folder.
_OFFLINE_COMMANDS = {"arena", "bot", "make_puzzles", "referee", "verify"}

# Django's own list puts these last, and explains none.
_OVERVIEW = """\
Wildcall is a site for playing UNO. To start it, run `wildcall serve`.

Running a site:
  serve              Run the whole site, and print its address
  createsuperuser    Make an admin
  create_player      Make accounts, and print their API tokens
  backup, restore    Copy a SQLite site, and load the copy
  rebuild_ratings    Work out ratings and statistics again
  web, worker, beat  Run one part of a deployed site

With no database:
  verify             Check an exported match
  referee            Play positions through the rules
  arena              Play bots against bots
  bot                Play a bot of your own on a site
  make_puzzles       Find puzzles

`wildcall COMMAND --help` explains one. `wildcall help` lists Django's commands too."""


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else None
    if name in (None, "-h", "--help"):
        print(_OVERVIEW)
        return
    if name == "version" or "--version" in sys.argv:
        print(f"Wildcall {version('wildcall')}, on Django {version('django')}")
        return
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
