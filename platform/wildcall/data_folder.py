"""The folder that holds the SQLite database and the secret key."""

import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def prepare(chosen: str) -> Path:
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("wildcall", appauthor=False)
    try:
        # Private, because the database holds every hand and seed.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as problem:
        raise _unusable(folder, problem) from problem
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
        raise _unusable(folder, problem) from problem


def _unusable(folder: Path, problem: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"The data folder {folder} cannot be used ({problem.strerror}). Set WILDCALL_DATA to another one."
    )
