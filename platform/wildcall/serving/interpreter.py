"""Setting Python up for a process that runs for long, and whose pauses hold up players."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 10_000
# Older objects get their turn sooner than usual, or a thousand matches' closed sockets would pile up.
_COLLECTIONS_BETWEEN_OLDER_ONES = (1, 1)
_SWITCH_SECONDS = 0.001


def shorten_pauses() -> None:
    """Call this once everything is loaded."""
    # The garbage collector need not go through all that code again, nor through every move under way.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *_COLLECTIONS_BETWEEN_OLDER_ONES)
    # A move gives up the interpreter at every system call, and must not wait 5 ms for it each time.
    # Much less than this, and busy threads spend their time taking it from each other.
    sys.setswitchinterval(_SWITCH_SECONDS)
