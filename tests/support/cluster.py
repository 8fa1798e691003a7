"""The processes that docker/compose.yaml names, started with its own commands, but without containers."""

import secrets
import subprocess
import sys
from functools import partial
from pathlib import Path

import httpx
import yaml

from tests.support.programs import ROOT
from tests.support.server import WILDCALL, Server
from tests.support.services import Service, free_port, postgres, redis_server

COMPOSE = yaml.safe_load((ROOT / "docker/compose.yaml").read_text())["services"]
OURS = {name: service for name, service in COMPOSE.items() if service["image"] == "wildcall"}


class Cluster(Server):
    """``parts`` has each service by its name in the compose file. Players go to the first web process."""

    def __init__(self, folder, *, is_seeded=False, **variables):
        self._variables = variables
        super().__init__(folder, is_first_start=True, is_seeded=is_seeded)
        self.parts, self.web_ports = {}, {name: free_port() for name in OURS if name.startswith("web")}
        self.port = self.web_ports["web-1"]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.parts = {
            "postgres": self.cleanup.enter_context(postgres()),
            "redis": self.cleanup.enter_context(redis_server()),
        }
        self.env |= dict.fromkeys(OURS["migrate"]["environment"], "") | {
            "WILDCALL_URL": self.url,
            "WILDCALL_SECRET_KEY": secrets.token_hex(32),
            "WILDCALL_LOG_FORMAT": OURS["migrate"]["environment"]["WILDCALL_LOG_FORMAT"],
            "DATABASE_URL": self.parts["postgres"].url,
            "REDIS_URL": self.parts["redis"].url,
            **self._variables,
        }
        migration = self.run(*OURS["migrate"]["command"][1:])
        assert migration.returncode == 0, migration.stderr
        for name in OURS.keys() - {"migrate"}:
            self.parts[name] = self.cleanup.enter_context(self._service(name))
        for part in self.parts.values():
            part.wait_until_ready()

    def kill(self):
        self.cleanup.close()

    def output(self):
        return "".join(part.log.read_text() for part in self.parts.values())

    def is_healthy(self, name):
        """By the compose file's own health check."""
        kind, *check = OURS[name]["healthcheck"]["test"]
        check = [word.replace("$$", "$").replace(":8000", f":{self.web_ports.get(name)}") for word in check]
        path = {"PATH": f"{Path(sys.executable).parent}:{self.env['PATH']}"}
        return (
            subprocess.run(
                check, shell=kind == "CMD-SHELL", env=self.env | path, capture_output=True
            ).returncode
            == 0
        )

    def _service(self, name):
        command, ping = [*WILDCALL, *OURS[name]["command"][1:]], lambda: True
        if port := self.web_ports.get(name):
            # The later flags win.
            command += ["--host", "127.0.0.1", "--port", str(port)]
            ping = partial(_answers, port)
        return Service(command, ping, log=self.folder / f"{name}.log", env=self.env, cwd=self.folder)


def _answers(port):
    return httpx.get(f"http://127.0.0.1:{port}/healthz?web").is_success
