"""Taking new connections a few at a time. The rest wait in the system's backlog, at no cost to us."""

from typing import Any

# Past Twisted's own 50, the system would drop connections, which then wait a second or more to try again.
BACKLOG = 4096
MOST_AT_A_TIME = 8


def accept_gradually(port: Any) -> None:
    """Twisted would take a whole crowd in one turn of the event loop, and parse it in the next."""
    accept = port.doRead

    def accept_a_few() -> Any:
        port.numberAccepts = MOST_AT_A_TIME
        return accept()

    port.doRead = accept_a_few
