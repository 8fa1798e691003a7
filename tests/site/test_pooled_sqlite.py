import pytest
from django.db import connection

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
