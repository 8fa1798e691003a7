"""Opening SQLite and reading its schema costs more than most requests do.

``CONN_MAX_AGE`` is no help: it keeps a connection for its thread, and each request has a new thread.
"""

import atexit
from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from django.db.backends.sqlite3 import base

_MOST_IDLE = 8

_idle_by_file: defaultdict[str, list[Connection]] = defaultdict(list)


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            return self._idle.pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def _close(self) -> None:
        if self.connection.in_transaction or self.errors_occurred or len(self._idle) >= _MOST_IDLE:
            super()._close()  # type: ignore[misc]
        else:
            self._idle.append(self.connection)

    @property
    def _idle(self) -> list[Connection]:
        return _idle_by_file[str(self.settings_dict["NAME"])]


@atexit.register
def _close_idle() -> None:
    """The last one to close folds the write-ahead log into the database's own file."""
    for idle in _idle_by_file.values():
        while idle:
            idle.pop().close()
