import json
import re
import signal
import subprocess
from contextlib import contextmanager

from tests.support.programs import ROOT
from tests.support.server import STARTING_PATIENCE, WILDCALL, environment

[DOCUMENTED_BOT] = re.findall(
    r"```python\n(# mybot\.py\n.*?)```", (ROOT / "docs/own-bots.md").read_text(), re.S
)
FIRST_MOVE = 'view["legal"][0] | {"uno": True}'


def write_bot(folder, body, name="mybot"):
    """``body`` is that of its function, as one line."""
    imports = "import ctypes, json, os, random, sys, time"
    (folder / f"{name}.py").write_text(f"{imports}\ndef choose(view, events):\n    {body}\n")
    return f"{folder / name}.py:choose"


def recording_bot(folder, name):
    """It plays its first move, and keeps what it was called with."""
    keep = f"print(json.dumps([view, events]), file=open({str(folder / name)!r}, 'a'), flush=True)"
    return write_bot(folder, f"{keep}; return {FIRST_MOVE}", name)


def recorded(folder, name):
    """Without the times."""
    calls = map(json.loads, (folder / name).read_text().splitlines())
    return [(view, [event | {"at": "at" in event} for event in events]) for view, events in calls]


def wildcall(folder, *arguments, stdin="", **variables):
    env = environment(folder / "no-data", **variables)
    options = {"cwd": folder, "capture_output": True, "text": True, "timeout": STARTING_PATIENCE}
    return subprocess.run([*WILDCALL, *arguments], env=env, input=stdin, **options)


def token_of(player):
    return player.headers["Authorization"].split()[1]


@contextmanager
def playing(folder, player, name, *flags):
    """Runs ``wildcall bot``. ``output()`` is what it has said so far."""
    log = folder / "bot.log"
    with log.open("w") as file:
        process = subprocess.Popen(
            [*WILDCALL, "bot", name, "--site", player.server.url, *flags],
            env=environment(folder / "no-data", WILDCALL_TOKEN=token_of(player)),
            cwd=folder,
            stdout=file,
            stderr=file,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
    process.output = log.read_text
    try:
        yield process
    finally:
        process.kill()
        process.wait()
