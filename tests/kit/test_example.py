import json
import subprocess
import sys

import pytest

from tests.own_bots.kit import wildcall
from tests.support.programs import ROOT

EXAMPLE = ROOT / "examples/policy.py"


@pytest.mark.end_to_end
def test_a_few_updates_of_the_example_already_beat_random_in_the_arena(tmp_path):
    subprocess.run([sys.executable, EXAMPLE, "12"], cwd=tmp_path, check=True, capture_output=True)
    flags = ["--matches=300", "--target=0", "--processes=1", "--json"]
    run = wildcall(tmp_path, "arena", f"--seats={EXAMPLE}:choose,random", *flags)
    assert (run.returncode, run.stderr) == (0, "")
    assert json.loads(run.stdout)["intervals"][0][0] > 0.5
