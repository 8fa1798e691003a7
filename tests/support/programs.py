"""Programs that some tests need, and that a contributor may not have."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
required = False


def missing(what):
    (pytest.fail if required else pytest.skip)(f"{what} is not installed")


def find(*names):
    # Debian keeps nginx and PostgreSQL's server programs off a user's PATH.
    postgresql = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, postgresql)]
    found = (shutil.which(name, path=os.pathsep.join(folders)) for name in names)
    return next(filter(None, found), None) or missing(names[0])
