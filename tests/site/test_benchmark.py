import asyncio
import json
import subprocess
import sys
import time
from contextlib import nullcontext
from math import inf
from unittest.mock import AsyncMock, patch

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from rich.console import Console

from benchmarks.moves import parts, report
from benchmarks.moves.site import late_p99_ms, running
from benchmarks.moves.visitors import Crowd, Visitor
from tests.support.programs import ROOT

MEASURED = {
    "people-400": ["moves_per_second", "cpu_ms", "lateness_p99_ms"],
    "browsers": ["moves_per_second", "cpu_ms", "lateness_p99_ms"],
    "pages": [],
    "spectators": ["watched_p99_ms", "others_p99_ms"],
    "queue": ["others_p99_ms", "undisturbed_p99_ms"],
    "restart": [],
}


def bench(flags):
    command = [sys.executable, "-m", "benchmarks.moves", "--json", "--mode", "single", *flags.split()]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])["single"]


@pytest.mark.end_to_end
def test_the_benchmark_plays_real_tables_and_ends_with_its_figures():
    figures = bench("--tables 5 --seconds 1")
    assert figures["times_floor"] == pytest.approx(figures["cpu_ms"] / figures["floor_ms"])
    assert min(figures[name] for name in ("times_floor", "moves_per_second", "p99_ms", "deadlines")) > 0


@pytest.fixture(scope="module")
def crowds():
    """Their figures need only exist, so they share one site, and all but the restart come at once."""

    async def measure_all():
        size = parts.Size(tables=5, seconds=8, people=4, pause=0)
        async with running("single", may_log_errors=True) as site:
            await site.warm_up()
            site.warm_up = AsyncMock()
            with patch.object(parts, "running", return_value=nullcontext(site)):
                *others, restart = (parts.CROWDS[part].measure("single", size) for part in MEASURED)
                return [*await asyncio.gather(*others), await restart]

    return {part: figures for each in asyncio.run(measure_all()) for part, figures in each.items()}


@pytest.mark.xdist_group("crowds")
@pytest.mark.parametrize(("part", "measured"), MEASURED.items(), ids=MEASURED)
@pytest.mark.end_to_end
def test_a_tiny_crowd_gets_in_and_is_measured(crowds, part, measured):
    figures = crowds[part]
    assert (figures["people_in"], figures["server_errors"], figures["errors_logged"]) == (4, 0, 0)
    assert min(figures[name] for name in [*measured, "all_in_seconds", "peak_mb"]) > 0


@pytest.mark.slow
def test_a_visitor_waits_as_told_and_counts_what_went_wrong():
    answers = [
        web.Response(status=503, headers={"Retry-After": "1"}),
        web.Response(status=500),
        web.json_response({"id": "abc"}),
    ]
    asked_at = []

    async def answer(request):
        asked_at.append(time.monotonic())
        return answers.pop(0)

    async def visit():
        async with RawTestServer(answer) as server, Visitor(Crowd(1, [server.port]), 0, "token") as visitor:
            assert await visitor.start_by_api() == "abc"
            return visitor.crowd.figures()

    figures = asyncio.run(visit())
    assert asked_at[1] - asked_at[0] >= 1
    assert (figures["turned_away"], figures["server_errors"], figures["all_in_seconds"]) == (1, 1, inf)


def test_a_miss_is_marked_beside_its_target():
    figures = {
        "people-25": {"people": 25, "moves_per_second": 20},
        "people-400": {"people": 400, "moves_per_second": 240, "all_in_seconds": inf},
        "people-1000": {"people": 1000, "moves_per_second": 216},
    }
    console = Console(width=100)
    with console.capture() as printed:
        console.print(report.table_of({"single": report.with_comparisons(figures)}))
    assert {
        "% of people-25's, for each person >= 85 75 MISSED",
        "Seconds until all are in <= 15 inf MISSED",
        "% of people-400's >= 80 90",
    } <= {" ".join(line.split()) for line in printed.get().splitlines()}


def test_lateness_is_the_bucket_that_holds_99_in_100_and_never_flatters_a_silent_site():
    earlier, later = {0.1: 0, 0.2: 0, 1: 50, inf: 50}, {0.1: 98, 0.2: 99, 1: 150, inf: 150}
    assert (late_p99_ms(later), late_p99_ms(later, since=earlier)) == (1000, 200)
    assert {late_p99_ms({}), late_p99_ms(later, since={}), late_p99_ms(later, since=later)} == {inf}
