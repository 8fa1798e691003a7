"""Real PostgreSQL and Redis servers, on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager

import psycopg
import redis

from tests.support import programs
from tests.support.server import wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command, ping, **options):
    def answers():
        try:
            return ping()
        except (psycopg.OperationalError, redis.ConnectionError):
            return False

    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    ) as process:
        try:
            wait_for(answers, command[0])
            yield
        finally:
            process.send_signal(signal.SIGINT)


@contextmanager
def postgres():
    initdb, server, port = programs.find("initdb"), programs.find("postgres"), free_port()
    url = f"postgres://wildcall@127.0.0.1:{port}/postgres"
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        # PostgreSQL refuses to run as root.
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        setup = [
            initdb,
            "-D",
            folder,
            "-U",
            "wildcall",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(setup, check=True, stdout=subprocess.DEVNULL, **options)
        command = [server, "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        with _running(command, lambda: psycopg.connect(url).close() is None, **options):
            yield url


@contextmanager
def redis_server():
    port = free_port()
    command = [programs.find("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running(command, lambda: redis.Redis("127.0.0.1", port).ping()):
        yield f"redis://127.0.0.1:{port}/0"
