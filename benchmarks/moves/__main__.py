"""Measure what a move costs, on servers that this starts on loopback, and stops again."""

import asyncio
import json
import os
import platform
import signal
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

import pytest
from rich.console import Console

from benchmarks.moves import report
from benchmarks.moves.parts import PARTS, Size
from benchmarks.moves.site import MODES
from tests.support import programs

_progress = Console(stderr=True).log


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
    print(f"{options.tables} tables of four, {os.cpu_count()} cores, Python {platform.python_version()}.")
    Console().print(report.table_of(results))
    if options.json:
        print(json.dumps(results))


def _measure(options: Namespace) -> dict[str, dict[str, Any]]:
    modes = [mode for mode in MODES if options.mode in (None, mode)]
    if "cluster" in modes:
        # Now, rather than after minutes of measuring.
        for program in ("postgres", "redis-server"):
            programs.find(program)
    results: dict[str, dict[str, Any]] = {}
    for name in PARTS if options.full else options.part or ["speed"]:
        part = PARTS[name]
        for mode in (mode for mode in modes if mode in part.modes):
            _progress(f"{mode}: {part.subject}")
            figures = asyncio.run(part.measure(mode, Size(options.tables, options.seconds)))
            _progress(report.table_of({mode: figures}))
            results.setdefault(part.column or mode, {}).update(figures)
    if not results:
        sys.exit(f"That part is not measured in {options.mode} mode.")
    return results


def _read_options() -> Namespace:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--mode", choices=MODES, help="only this one")
    choice = parser.add_mutually_exclusive_group()
    subjects = "; ".join(f"{name}: {part.subject}" for name, part in PARTS.items())
    choice.add_argument("--part", choices=PARTS, nargs="+", help=f"by default speed ({subjects})")
    choice.add_argument("--full", action="store_true", help="every part")
    parser.add_argument("--tables", type=_within(5, 500), default=50)
    parser.add_argument(
        "--seconds", type=_within(1, 120), default=20, help="flat out; twice that for latency"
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
