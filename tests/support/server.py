"""The real product in a process of its own, and a client for its API."""

import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from pathlib import Path
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.support.programs import ROOT
from tests.support.seeded import REAL_WINDOWS

WILDCALL = [sys.executable, str(ROOT / "manage.py")]
PATIENCE = 60
# A first start runs every migration, while other tests and the linters have the cores.
STARTING_PATIENCE = 300


def wait_for(look, what="the condition", patience=PATIENCE):
    """Poll until ``look`` returns something true, and return that."""
    deadline = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.03)
    return found


def environment(folder, **variables):
    """Without any setting that would lead to a real site's data or servers."""
    settings = ("WILDCALL_", "DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(settings)}
    return inherited | {"WILDCALL_DATA": str(folder)} | variables


@cache
def _migrated_database():
    """Migrating takes most of a server's start, so it is done once."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*WILDCALL, "migrate"], env=environment(folder), check=True, stdout=subprocess.DEVNULL)
        return Path(folder, "wildcall.sqlite3").read_bytes()


class Server:
    """A test that plays wants ``is_seeded``, which is described in ``tests.support.seeded``."""

    def __init__(self, folder, *, command=WILDCALL, is_first_start=False, is_seeded=False, **variables):
        if is_seeded:
            variables.setdefault("DJANGO_SETTINGS_MODULE", "tests.support.seeded.settings")
        if not is_first_start and not (folder / "data").exists():
            (folder / "data").mkdir()
            (folder / "data/wildcall.sqlite3").write_bytes(_migrated_database())
        self.folder, self.command, self.port = folder, command, 0
        self.env = environment(folder / "data", **variables)
        self._log = folder / "server.log"
        self.cleanup = ExitStack()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *problem):
        self.kill()
        self.cleanup.close()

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

        found = wait_for(announced, "the server", STARTING_PATIENCE)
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
            timeout=STARTING_PATIENCE,
        )

    def player(self, **fields):
        return Player(self, **self.backstage("account", **fields))

    def stage(self, **scene):
        """Start a match from a chosen deal."""
        return self.backstage("match", **scene)

    def hurry(self, match_id, **changes):
        """Have the worker look again at what is due at a match, after ``changes`` to its row."""
        values = changes | {"due_at": "2020-01-01T00:00Z"}
        self.backstage("update", model="matches.Match", where={"pk": match_id}, values=values)

    @contextmanager
    def window_closing(self, match_id):
        """Meanwhile a seeded server times the match's UNO window as a real one would."""
        (sign := self.folder / "data" / REAL_WINDOWS).touch()
        try:
            self.hurry(match_id)
            yield
        finally:
            sign.unlink()

    def backstage(self, function, **arguments):
        """Call a function of ``tests.support.staging``."""
        self._stagehand.stdin.write(json.dumps([function, arguments]) + "\n")
        self._stagehand.stdin.flush()
        return json.loads(self._stagehand.stdout.readline())

    @cached_property
    def _stagehand(self):
        process = subprocess.Popen(
            [sys.executable, "-m", "tests.support.staging"],
            env={"DJANGO_SETTINGS_MODULE": "wildcall.settings"} | self.env,
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self.cleanup.enter_context(process)


class Player:
    def __init__(self, server, token, **keys):
        self.server, self.id, self.name, self.session = server, keys["id"], keys["name"], keys["session"]
        self.headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.Client(base_url=f"{server.url}/api/v1/", headers=self.headers, timeout=PATIENCE)
        server.cleanup.enter_context(self.http)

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

    def socket(self, match_id, after=0, port=None, **options):
        address = f"ws://127.0.0.1:{port or self.server.port}/ws/matches/{match_id}/?after={after}"
        return connect(address, **{"additional_headers": self.headers, "proxy": None} | options)

    def personal_socket(self, port=None, **options):
        address = f"ws://127.0.0.1:{port or self.server.port}/ws/me/"
        return connect(address, **{"additional_headers": self.headers, "proxy": None} | options)

    def play_until_turn_of(self, seat, match_id):
        def is_their_turn():
            view = self.match(match_id)["view"]
            if view["turn"] != seat and view["legal"]:
                self.send(match_id, view["legal"][0] | {"uno": True})
            return view["turn"] == seat

        wait_for(is_their_turn, f"the turn of seat {seat}")

    def play_out(self, match_id):
        """Play the first legal move whenever there is one. Return every update received."""
        updates = []
        with self.socket(match_id) as socket:
            while not updates or updates[-1]["status"] == "playing":
                updates.append(receive(socket, "update"))
                if "add_entropy" in updates[-1]["view"]["table_commands"]:
                    # Or the deal would wait for it.
                    socket.send(json.dumps({"type": "add_entropy", "value": "00" * 16, "id": "entropy"}))
                elif legal := updates[-1]["view"]["legal"]:
                    socket.send(
                        json.dumps(legal[0] | {"id": uuid4().hex, "uno": True, "seen": updates[-1]["seq"]})
                    )
        return updates


def receive(socket, *kinds):
    """The next message of one of these kinds."""
    deadline = time.monotonic() + PATIENCE
    while (message := json.loads(socket.recv(deadline - time.monotonic())))["type"] not in kinds:
        pass
    return message
