"""Measure what a move costs and what crowds the site holds, on servers that this starts on loopback."""

import asyncio
import os
import platform
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

import msgspec
import pytest
from rich.console import Console

from benchmarks.moves import report
from benchmarks.moves.parts import CROWDS, PARTS, Size, progress
from benchmarks.moves.site import MODES
from tests.support import programs


def main() -> None:
    options = _read_options()
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results = _measure(options)
    except pytest.skip.Exception as missing:
        sys.exit(f"{missing}. `--mode single` needs no other program, but for the page's weight.")
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}.")
    Console().print(report.table_of(results))
    if options.json:
        print(msgspec.json.encode(results).decode())


def _measure(options: Namespace) -> dict[str, dict[str, Any]]:
    modes = [mode for mode in MODES if options.mode in (None, mode)]
    if "cluster" in modes:
        # Now, rather than after minutes of measuring.
        for program in ("postgres", "redis-server"):
            programs.find(program)
    results: dict[str, dict[str, Any]] = {}
    size = Size(options.tables, options.seconds, options.people, options.pause)
    for name in options.part:
        part = PARTS[name]
        for mode in (mode for mode in modes if mode in part.modes):
            progress(f"{mode}: {part.subject}")
            figures = asyncio.run(part.measure(mode, size))
            progress(report.table_of({mode: figures}))
            results.setdefault(part.column or mode, {}).update(figures)
    if not results:
        sys.exit(f"That part is not measured in {options.mode} mode.")
    return {column: report.with_comparisons(figures) for column, figures in results.items()}


def _read_options() -> Namespace:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--mode", choices=MODES, help="only this one")
    choice = parser.add_mutually_exclusive_group()
    subjects = "; ".join(f"{name}: {part.subject}" for name, part in PARTS.items())
    choice.add_argument("--part", choices=PARTS, nargs="+", help=f"by default speed ({subjects})")
    for flag, parts, meaning in (("--crowds", CROWDS, ", ".join(CROWDS)), ("--full", PARTS, "every part")):
        choice.add_argument(flag, dest="part", action="store_const", const=list(parts), help=meaning)
    parser.set_defaults(part=["speed"])
    parser.add_argument("--tables", type=_within(5, 500), default=50, help="of four, for speed and split")
    parser.add_argument("--people", type=_within(2, 2000), help="in each crowd, instead of its usual number")
    parser.add_argument(
        "--pause", type=_within(0, 600), default=0, help="seconds to wait after printing the process ids"
    )
    parser.add_argument(
        "--seconds", type=_within(1, 120), default=20, help="to measure for; crowds arrive in proportion"
    )
    return parser.parse_args()


def _within(least: int, most: int) -> Callable[[str], int]:
    def read(typed: str) -> int:
        if not typed.isdecimal() or not least <= int(typed) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(typed)

    return read


if __name__ == "__main__":
    main()
