"""Connections are kept for the next request or task, and transactions queue up for their turn.

Opening SQLite and reading its schema costs more than most requests do. ``CONN_MAX_AGE`` is no help: it
keeps a connection for its thread, and each request has a new thread. And SQLite waits for another writer
by sleeping for longer and longer, so a wait of 2 ms can take 30.
"""

import atexit
from dataclasses import dataclass, field
from sqlite3 import Connection
from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_MOST_IDLE = 8


@dataclass
class _Pool:
    idle: list[Connection] = field(default_factory=list)
    turn: Lock = field(default_factory=Lock)


_pools_by_file: dict[str, _Pool] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._pool = _pools_by_file.setdefault(str(conn_params["database"]), _Pool())
        try:
            return self._pool.idle.pop()
        except IndexError:
            return super().get_new_connection(conn_params)

    def _start_transaction_under_autocommit(self) -> None:
        if not self._pool.turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._has_turn = True
        try:
            super()._start_transaction_under_autocommit()  # type: ignore[misc]
        except BaseException:
            self._give_up_turn()
            raise

    def _commit(self) -> None:
        # If this fails, Django rolls back, and if that fails, it closes.
        super()._commit()  # type: ignore[misc]
        self._give_up_turn()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]
        self._give_up_turn()

    def _close(self) -> None:
        if self.connection.in_transaction or self.errors_occurred or len(self._pool.idle) >= _MOST_IDLE:
            super()._close()  # type: ignore[misc]
        else:
            self._pool.idle.append(self.connection)
        self._give_up_turn()

    def _give_up_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._pool.turn.release()


@atexit.register
def _close_idle() -> None:
    """The last one to close folds the write-ahead log into the database's own file."""
    for pool in _pools_by_file.values():
        while pool.idle:
            pool.idle.pop().close()
