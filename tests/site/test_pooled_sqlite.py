import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection

from wildcall.pooled_sqlite.base import DatabaseWrapper


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    def connected():
        settings = connection.settings_dict | {
            "NAME": tmp_path / "pooled.sqlite3",
            "OPTIONS": {"timeout": 0.05},
        }
        (database := DatabaseWrapper(settings, alias="pooled")).connect()
        return database

    with django_db_blocker.unblock():
        yield connected


def begin(database):
    """As ``atomic`` does."""
    database.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


def test_a_connection_is_used_again_once_it_is_closed_but_never_by_two_at_once(connect):
    first = connect()
    kept = first.connection
    assert connect().connection is not kept
    first.close()
    assert [connect().connection is kept for _ in range(2)] == [True, False]


def test_an_unfinished_transaction_is_not_handed_on(connect):
    first = connect()
    first.connection.executescript("CREATE TABLE notes (text); BEGIN; INSERT INTO notes VALUES ('half done')")
    first.close()
    assert connect().connection.execute("SELECT * FROM notes").fetchall() == []


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_transactions_take_turns_however_each_ends(connect, ending):
    first, second = connect(), connect()
    begin(first)
    with pytest.raises(OperationalError, match="locked"):
        begin(second)
    getattr(first, ending)()
    begin(second)


def test_a_transaction_that_another_process_keeps_from_starting_gives_up_its_turn(connect):
    first, second = connect(), connect()
    first.transaction_mode = "IMMEDIATE"
    with closing(sqlite3.connect(first.settings_dict["NAME"])) as outsider:
        outsider.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            begin(first)
    begin(second)
