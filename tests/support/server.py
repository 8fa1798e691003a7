"""The real product in a process of its own, and a client for its API."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from itertools import count
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.support.programs import ROOT

WILDCALL = [sys.executable, str(ROOT / "manage.py")]
PATIENCE = 60


def wait_for(look, what="the condition"):
    """Poll until ``look`` returns something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return found


def environment(folder, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    return inherited | {"WILDCALL_DATA": str(folder), "DATABASE_URL": ""} | variables


class Server:
    def __init__(self, folder, *, command=WILDCALL, **variables):
        self.folder, self.command, self.port = folder, command, 0
        self.env = environment(folder / "data", **variables)
        self._log = folder / "server.log"
        self._names = (f"player{number}" for number in count())
        self._tokens = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *problem):
        self.kill()

    def start(self):
        """Start, on the same port as before if there was one."""
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", "--port", str(self.port)],
                env=self.env,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                # A test run started in the background would pass on its deafness to Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
            )

        def announced():
            assert self.process.poll() is None, self.output()
            return re.search(r"running at (http://127\.0\.0\.1:(\d+))/", self.output())

        found = wait_for(announced, "the server")
        self.url, self.port = found[1], int(found[2])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def output(self):
        return self._log.read_text()

    def run(self, *arguments):
        return subprocess.run(
            [*self.command, *arguments],
            env=self.env,
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )

    def player(self):
        if not self._tokens:
            names = [next(self._names) for _ in range(20)]
            self._tokens = list(zip(names, self.run("create_player", *names).stdout.split(), strict=True))
        return Player(self, *self._tokens.pop())

    def stage(self, **scene):
        """Start a match from a chosen deal; see ``tests.support.staging``."""
        staged = subprocess.run(
            [sys.executable, "-m", "tests.support.staging", json.dumps(scene)],
            env=self.env | {"DJANGO_SETTINGS_MODULE": "wildcall.settings"},
            cwd=ROOT,
            stdout=subprocess.PIPE,
            check=True,
        )
        return json.loads(staged.stdout)


class Player:
    def __init__(self, server, name, token):
        self.server, self.name = server, name
        self.headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.Client(base_url=f"{server.url}/api/v1/", headers=self.headers, timeout=PATIENCE)

    def create(self, *opponents, **settings):
        response = self.http.post("matches/", json={"opponents": opponents, **settings})
        return response.raise_for_status().json()["id"]

    def match(self, match_id):
        return self.http.get(f"matches/{match_id}/").raise_for_status().json()

    def events(self, match_id):
        page, events = {"next": f"matches/{match_id}/events/"}, []
        while page["next"]:
            page = self.http.get(page["next"]).raise_for_status().json()
            events += page["results"]
        return events

    def send(self, match_id, command):
        return self.http.post(f"matches/{match_id}/commands/", json={"id": uuid4().hex} | command)

    def socket(self, match_id, after=0, **options):
        address = f"ws://127.0.0.1:{self.server.port}/ws/matches/{match_id}/?after={after}"
        return connect(address, **{"additional_headers": self.headers, "proxy": None} | options)

    def play_out(self, match_id):
        """Play the first legal move whenever there is one. Return every update received."""
        updates = []
        with self.socket(match_id) as socket:
            while not updates or updates[-1]["status"] == "playing":
                updates.append(receive(socket, "update"))
                if legal := updates[-1]["view"]["legal"]:
                    socket.send(
                        json.dumps(legal[0] | {"id": uuid4().hex, "uno": True, "seen": updates[-1]["seq"]})
                    )
        return updates


def receive(socket, *kinds):
    """The next message of one of these kinds."""
    while (message := json.loads(socket.recv(PATIENCE)))["type"] not in kinds:
        pass
    return message
