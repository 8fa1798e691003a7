"""Real programs on free loopback ports, which a test can kill and start again."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import redis

from tests.support import programs
from tests.support.server import STARTING_PATIENCE, wait_for


def free_port():
    """Below those that the system hands out, or a connection could take it before its server starts."""
    while True:
        port = 10_000 + secrets.randbelow(22_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class Service:
    def __init__(self, command, ping, url=None, log=os.devnull, **options):
        self.command, self.url, self.log, self._ping, self._options = command, url, Path(log), ping, options

    def __enter__(self):
        self.launch()
        return self

    def __exit__(self, *problem):
        self.kill()

    def launch(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, **self._options)

    def wait_until_ready(self):
        def answers():
            assert self.process.poll() is None, self.log.read_text()
            with suppress(psycopg.OperationalError, redis.ConnectionError, httpx.TransportError):
                return self._ping()

        wait_for(answers, self.command, STARTING_PATIENCE)
        return self

    @contextmanager
    def frozen(self):
        """As if its machine hung: connections stay open, and nothing is answered."""
        parent = psutil.Process(self.process.pid)
        parent.suspend()
        family = [parent, *parent.children(recursive=True)]
        try:
            _signal_all(family, signal.SIGSTOP)
            yield
        finally:
            _signal_all(family, signal.SIGCONT)

    def kill(self):
        """``kill -9``, for the process and for those that it started."""
        if self.process.poll() is None:
            # Frozen first, so that it starts no more.
            self.process.send_signal(signal.SIGSTOP)
            children = psutil.Process(self.process.pid).children(recursive=True)
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            self.process.kill()
            self.process.wait()
            wait_for(lambda: not any(map(is_alive, children)), "its children to end")


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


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
            *["-U", "wildcall", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"],
        ]
        subprocess.run(setup, check=True, stdout=subprocess.DEVNULL, **options)
        command = [server, "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", "", "-N", "200"]
        # Its own shared memory is then in files of this folder, and goes with it even after a kill.
        command += ["-c", "dynamic_shared_memory_type=mmap"]
        with Service(command, lambda: psycopg.connect(url).close() is None, url, **options) as service:
            yield service.wait_until_ready()


@contextmanager
def redis_server(*options):
    port = free_port()
    url = f"redis://127.0.0.1:{port}/0"
    command = [programs.find("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with Service([*command, *options], lambda: redis.from_url(url).ping(), url) as service:
        yield service.wait_until_ready()
