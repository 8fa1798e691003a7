"""Each kind of database, as a site's settings and as SQL text."""

import sqlite3
import subprocess
from contextlib import closing, contextmanager

from tests.support import programs
from tests.support.services import postgres


class SQLite:
    settings = {}

    def __init__(self, file):
        self.file = file

    def dump(self):
        with closing(sqlite3.connect(self.file)) as database:
            return "".join(f"{line}\n" for line in database.iterdump())

    def load(self, sql):
        self.file.parent.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.file)) as database:
            database.executescript(sql)


class PostgreSQL:
    def __init__(self, url):
        self.url, self.settings = url, {"DATABASE_URL": url}

    def dump(self):
        return self._run("pg_dump", "--no-owner")

    def load(self, sql):
        self._run("psql", "--no-psqlrc", "--set", "ON_ERROR_STOP=1", input=sql)

    def _run(self, program, *arguments, **options):
        command = [programs.find(program), *arguments, self.url]
        return subprocess.check_output(command, encoding="utf-8", **options)


KINDS = ["sqlite", "postgresql"]


@contextmanager
def empty(kind, folder):
    """For a server in ``folder``."""
    if kind == "sqlite":
        yield SQLite(folder / "data/wildcall.sqlite3")
    else:
        with postgres() as service:
            yield PostgreSQL(service.url)
