import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, closing
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError
from rich.console import Console
from rich.progress import track

from games.arena.contest import Contest, Outcome, own_bot
from games.arena.standings import Standings, tally
from games.bots import LEVELS
from games.engine.options import MAX_TARGET, Rules, conflicts
from wildcall.management import own_bots

_INTERRUPTED = 130


class Command(BaseCommand):
    help = "Play bots against bots, with the seats rotated, and report win rates with 95% intervals."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--seats",
            required=True,
            help=f"2 to 10 of {', '.join(LEVELS)} or your own FILE:FUNCTION; as in mybot.py:choose,hard",
        )
        parser.add_argument("--matches", required=True, type=int)
        parser.add_argument(
            "--target",
            type=int,
            help="points that end a match; 0 is one round (default: the edition's, 500 in the classic game)",
        )
        parser.add_argument("--seed", type=int, default=0, help="default: 0")
        parser.add_argument(
            "--rules", default="{}", help="the edition and options as JSON (default: the official game)"
        )
        parser.add_argument("--processes", type=int, default=_cores(), help="default: one for each core")
        parser.add_argument("--json", action="store_true", help="print the result as one JSON object")
        own_bots.add_bot_arguments(parser)

    def handle(self, *args: Any, matches: int, processes: int, **options: Any) -> None:
        for flag, count in (("--matches", matches), ("--processes", processes)):
            if not 1 <= count <= sys.maxsize:
                raise CommandError(f"{flag} must be 1 or more." if count < 1 else f"{flag} is too large.")
        levels, rules = _levels(options["seats"]), _rules(options["rules"], options["target"])
        for conflict in conflicts(rules, len(levels)):
            raise CommandError(conflict.reason())
        if rules.minutes:
            raise CommandError("The arena has no clock, so it cannot play `minutes`. Try `rounds`.")
        contest = Contest(levels, rules, matches, options["seed"], options["move_seconds"])
        reports = own_bots.FaultReports(self.stderr, options["faults"])
        try:
            standings = tally(contest, _play(contest, min(processes, matches, _cores()), reports))
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=_INTERRUPTED) from None
        self.stdout.write(msgspec.json.encode(standings).decode() if options["json"] else _as_text(standings))
        if reports.count:
            raise CommandError(f"Faults: {reports.count}. Each forfeited its match.")


def _play(contest: Contest, processes: int, reports: own_bots.FaultReports) -> Iterator[Outcome]:
    with ExitStack() as loaded:
        for name in dict.fromkeys(name for name in contest.levels if name not in LEVELS):
            own_bots.load(loaded.enter_context(closing(own_bot(name))))
        if processes > 1:
            # Each process loads its own.
            loaded.close()
        console = Console(stderr=True)
        for outcome in track(
            contest.outcomes(processes),
            "Playing",
            total=contest.matches,
            console=console,
            transient=True,
            # Refreshing by itself would take a thread, which is not safe to fork.
            auto_refresh=False,
            disable=not console.is_terminal,
        ):
            for entry, fault in outcome.faults.items():
                reports.add(contest.levels[entry], outcome.number + 1, fault)
            yield outcome


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _levels(seats: str) -> tuple[str, ...]:
    levels = tuple(level.strip() for level in seats.split(","))
    for level in levels:
        if level not in LEVELS and ":" not in level:
            raise CommandError(
                f"There is no level {level!r}. Choose from: {', '.join(LEVELS)}. "
                "For a bot of your own, name a file and a function, as in mybot.py:choose."
            )
    return levels


def _rules(text: str, target: int | None) -> Rules:
    try:
        rules = msgspec.json.decode(text, type=Rules)
    except (msgspec.DecodeError, UnicodeError) as problem:
        raise CommandError(f"--rules cannot be read. {problem}") from None
    if target is None:
        return rules
    if not 0 <= target <= MAX_TARGET:
        raise CommandError(f"--target must be from 0 to {MAX_TARGET}.")
    return msgspec.structs.replace(rules, target=target)


def _as_text(standings: Standings) -> str:
    rows = zip(standings.seats, standings.wins, standings.win_rates, standings.intervals, strict=True)
    width = max(8, *(len(name) + 1 for name in standings.seats))
    return "\n".join(
        [
            f"Matches: {standings.matches}. Rounds: {standings.rounds}. Seed: {standings.seed}.",
            f"{'Level':<{width}}{'Wins':>8}{'Rate':>8}   95% interval",
            *(
                f"{level:<{width}}{wins:>8}{rate:>8.1%}   {low:.1%} to {high:.1%}"
                for level, wins, rate, (low, high) in rows
            ),
            *([f"Abandoned, as they would not end: {standings.abandoned}."] if standings.abandoned else []),
        ]
    )
