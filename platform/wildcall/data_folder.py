"""The folder that holds the SQLite database and the secret key."""

import os
import re
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path

_MEANT_FOR_A_SHELL = re.compile(r"""["'$%~]""")


def prepare(chosen: str) -> Path:
    # Unlike pathlib's, this leaves a ~name that it does not know as it is.
    typed = os.path.expanduser(chosen)  # noqa: PTH111
    folder = Path(typed).resolve() if chosen else user_data_path("wildcall", appauthor=False)
    if _MEANT_FOR_A_SHELL.match(typed) and not folder.exists():
        raise ImproperlyConfigured(
            f"WILDCALL_DATA would make a folder named {chosen}. Write the path out, with no quotes."
        )
    try:
        # Private, because the database holds every hand and seed.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise unusable(folder, problem) from problem
    return folder


def secret_key(folder: Path) -> str:
    """The key kept in ``folder``, made on first use."""
    path = folder / "secret-key"
    try:
        # Two first commands at once must end up with the same key.
        with FileLock(folder / "secret-key.lock"):
            path.touch(mode=0o600)
            if not path.read_text().strip():
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as problem:
        raise unusable(folder, problem) from problem


def unusable(folder: Path, problem: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used ({problem.strerror}). Set WILDCALL_DATA to another one."
    )
