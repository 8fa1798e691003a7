"""The source's messages, and the catalogues that translate them. Run, it brings those up to date."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from babel.messages.pofile import read_po

from tests.support import programs
from tests.support.programs import ROOT

DOMAINS = ("django", "djangojs")
LOCALES = ROOT / "platform/wildcall/locale"
_SOURCE = ("accounts", "frontend", "games", "platform")


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def catalogue(locale, domain):
    return read(LOCALES / locale / "LC_MESSAGES" / f"{domain}.po")


def extract(folder):
    """Each domain's messages as the source has them now, as Babel catalogues. ``folder`` is scratch space."""
    made = _make_messages(folder, ["--locale", "en"])
    return {domain: read(made / "en/LC_MESSAGES" / f"{domain}.po") for domain in DOMAINS}


def _make_messages(folder, arguments):
    """In a copy of the source, where Django finds one locale folder and nothing else to read."""
    programs.find("xgettext")
    for package in _SOURCE:
        shutil.copytree(
            ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "locale")
        )
    shutil.copytree(LOCALES, folder / "locale")
    for domain in DOMAINS:
        options = ["--domain", domain, "--add-location", "file", "--no-obsolete", "--no-wrap", *arguments]
        command = [sys.executable, "-m", "django", "makemessages", *options]
        subprocess.run(command, cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return folder / "locale"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(_make_messages(Path(scratch), sys.argv[1:] or ["--all"]), LOCALES, dirs_exist_ok=True)
