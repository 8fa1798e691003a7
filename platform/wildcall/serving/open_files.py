"""Each connection is an open file, and many systems allow a program only 256 or 1,024 until it asks."""

import logging
import sys
from contextlib import suppress
from typing import Any, cast

from twisted.logger import ILogObserver, globalLogPublisher

from wildcall.seldom import warn_seldom

logger = logging.getLogger(__name__)

# The second is for macOS, which may report no hard limit and still refuse more.
_WANTED = (2**20, 10_240)


def allow_many() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _WANTED:
        possible = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < possible:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (possible, hard))
                soft = possible

    def report(event: dict[str, Any]) -> None:
        if str(event.get("log_format")).startswith("EMFILE encountered"):
            warn_seldom(
                logger,
                f"Connections are being turned away: this process may have only {soft} files open. "
                "Raise the hard limit, with `ulimit -Hn` as root or systemd's LimitNOFILE.",
            )

    # Twisted hangs up on each new connection, and says so only in a log of its own.
    globalLogPublisher.addObserver(cast(ILogObserver, report))
