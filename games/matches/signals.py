"""What matches announce."""

from typing import Any

from django.db import transaction
from django.dispatch import Signal

# These three are sent inside the transaction, for storing work that must not be lost.
# With `match`, `entries` and `head`.
appending = Signal()
# With `match` and `seats`, whenever a waiting table changes.
reseating = Signal()
# With `news`, from `changes.tell`.
telling = Signal()

# The others are sent after the commit.
# With `match_id`, `entries`, `head` and `due_at`.
appended = Signal()
# With `match_id`: the seats, the host or the rematch changed.
table_changed = Signal()
# With `what` ("player_move", "server_move" or "lateness") and `seconds`; perhaps a `count` of such.
timed = Signal()


def announce(signal: Signal, **details: Any) -> None:
    # Robust, because what is committed stands even if the broker is down. Failures are logged.
    transaction.on_commit(lambda: signal.send_robust(None, **details))
