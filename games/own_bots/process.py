"""Calling an author's function in a process of its own, so that nothing it does can end or hold up ours."""

import os
import subprocess
import sys
from contextlib import suppress

import msgspec

from games.own_bots import child

_LOADING_SECONDS = 120
_LEAVING_SECONDS = 1


class BotError(Exception):
    """Its message goes on from the bot's name."""


class BotProcess:
    def __init__(self, name: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", child.__file__, name, str(_LOADING_SECONDS)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that a set has the same order in every run.
            env={"PYTHONHASHSEED": "0"} | dict(os.environ),
        )
        try:
            self._answer(_LOADING_SECONDS)
        except BaseException:
            self.close()
            raise

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, view: object, events: object, seconds: float, seed: int | None) -> object:
        assert self._process.stdin
        # If it has died, reading says how.
        with suppress(OSError):
            self._process.stdin.write(msgspec.json.encode([view, events, seconds, seed]) + b"\n")
            self._process.stdin.flush()
        return self._answer(seconds)

    def close(self) -> None:
        """It gets a moment to finish writing its own files."""
        try:
            self._process.communicate(timeout=_LEAVING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.communicate()

    def _answer(self, seconds: float) -> object:
        assert self._process.stdout
        line = self._process.stdout.readline()
        if line.startswith(b"{") and line.endswith(b"\n"):
            reply = msgspec.json.decode(line)
            if "problem" in reply:
                raise BotError(reply["problem"])
            return reply["answer"]
        dump = self._process.stdout.read().decode(errors="replace").splitlines()
        ours = (child.__file__, "<frozen ")
        frames = [each for each in dump if each.startswith("  ") and not any(map(each.__contains__, ours))]
        status = self._process.wait()
        timed_out = line.startswith(b"Timeout")
        summary = f"took more than {seconds:g} s." if timed_out else f"died, with exit status {status}."
        raise BotError("\n".join([summary, "It was here, innermost first:", *frames]) if frames else summary)
