"""What ``arena`` and ``bot`` share: loading an author's bot, and reporting its faults."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from django.core.management import CommandError
from django.core.management.base import OutputWrapper

from games.own_bots.asking import DEFAULT_MOVE_SECONDS, Fault, OwnBot
from games.own_bots.process import BotError

_MOST_SECONDS = 86_400
_MOST_IN_FULL = 5


def add_bot_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--move-seconds",
        type=_seconds,
        default=DEFAULT_MOVE_SECONDS,
        help="how long your bot may take over a move (default: %(default)g)",
    )
    parser.add_argument(
        "--faults", type=Path, metavar="FILE", help="add each of your bot's faults to this file"
    )


def load(bot: OwnBot) -> None:
    source, _, function = bot.name.rpartition(":")
    if not source or not function.isidentifier():
        raise CommandError(f"Name a file and a function, as in mybot.py:choose, not {bot.name!r}.")
    try:
        bot.load()
    except BotError as problem:
        raise CommandError(f"{bot.name} {problem}") from None


class FaultReports:
    def __init__(self, stderr: OutputWrapper, file: Path | None) -> None:
        self._stderr, self._file = stderr, file
        self.count = 0
        self._keep("")

    def add(self, name: str, match: object, fault: Fault) -> None:
        self.count += 1
        problem = f"In match {match}, {name} {fault.problem}"
        kept = {"fault": problem, **fault.case, "view": fault.view, "events": fault.events}
        self._keep(json.dumps(kept) + "\n")
        if self.count > _MOST_IN_FULL:
            self._stderr.write(problem.splitlines()[0])
            return
        self._stderr.write(f"{problem}\nThe position, for `wildcall referee`:\n{json.dumps(fault.case)}\n\n")
        if self.count == _MOST_IN_FULL:
            self._stderr.write("From here on a fault gets one line. --faults FILE keeps them all in full.")

    def _keep(self, text: str) -> None:
        if not self._file:
            return
        try:
            with self._file.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as problem:
            raise CommandError(f"Cannot write {self._file}: {problem.strerror}.") from None


def _seconds(typed: str) -> float:
    try:
        seconds = float(typed)
    except ValueError:
        seconds = math.nan
    if not 0.001 <= seconds <= _MOST_SECONDS:
        raise ArgumentTypeError(f"must be a number from 0.001 to {_MOST_SECONDS}")
    return seconds
