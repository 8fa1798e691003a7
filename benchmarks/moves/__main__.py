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

from benchmarks.moves import page_weight, report, scale, speed
from benchmarks.moves.site import MODES, running
from tests.support import programs

_progress = Console(stderr=True).log


def main() -> None:
    options = _read_options()
    # So that the servers are stopped then too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results = _measure(options)
    except pytest.skip.Exception as missing:
        sys.exit(f"{missing}. `--mode single` without `--full` needs no other program.")
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    print(f"{options.tables} tables of four, {os.cpu_count()} cores, Python {platform.python_version()}.")
    Console().print(report.table_of(results))
    if options.json:
        print(json.dumps(results))


def _measure(options: Namespace) -> dict[str, dict[str, Any]]:
    results: dict[str, dict[str, Any]] = {mode: {} for mode in MODES if options.mode in (None, mode)}
    if "cluster" in results:
        # Now, rather than after minutes of measuring.
        for program in ("postgres", "redis-server"):
            programs.find(program)
    if options.full and "single" in results:
        results["single"]["table_page_kb"] = page_weight.kilobytes()
    asyncio.run(_measure_speed(results, options))
    for mode in MODES:
        if options.full and mode in results:
            results[mode] |= asyncio.run(_measure_scale(mode, options.seconds))
    return results


async def _measure_speed(results: dict[str, dict[str, Any]], options: Namespace) -> None:
    for mode in list(results):
        async with running(mode) as site:
            _progress(f"{mode}: cost and latency")
            results[mode] |= await speed.measure(site, options.tables, options.seconds)
    if options.full and "cluster" in results:
        async with running("cluster") as site:
            _progress("split: each table on two web processes")
            results["split"] = await speed.measure(site, options.tables, options.seconds, web_processes=2)


async def _measure_scale(mode: str, seconds: float) -> dict[str, float]:
    async with running(mode) as site:
        async with running(mode) as large:
            _progress(f"{mode}: 500 tables")
            figures = await scale.many_tables(large, site, seconds)
        _progress(f"{mode}: long matches")
        figures |= await scale.long_matches(site)
        _progress(f"{mode}: finished matches")
        return figures | await scale.finished_matches(site)


def _read_options() -> Namespace:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="end with the figures as one line of JSON")
    parser.add_argument("--mode", choices=MODES, help="only this one")
    parser.add_argument(
        "--full", action="store_true", help="also two web processes, scale, memory and page weight"
    )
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
