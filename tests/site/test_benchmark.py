import json
import subprocess
import sys

import pytest

from tests.support.programs import ROOT


def test_the_benchmark_plays_real_tables_and_ends_with_its_figures():
    flags = ["--json", "--mode", "single", "--tables", "5", "--seconds", "1"]
    result = subprocess.run(
        [sys.executable, "-m", "benchmarks.moves", *flags], cwd=ROOT, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])["single"]
    assert figures["times_floor"] == pytest.approx(figures["cpu_ms"] / figures["floor_ms"])
    assert min(figures[name] for name in ("times_floor", "moves_per_second", "p99_ms", "deadlines")) > 0
