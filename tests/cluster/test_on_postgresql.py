import os
import subprocess
import sys

from tests.support.programs import ROOT
from tests.support.services import postgres


def test_the_database_tests_and_the_races_pass_on_postgresql():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "database"]
    command += ["-o", "python_files=test_*.py races.py", "--ignore", "tests/browser", "tests"]
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    with postgres() as database:
        result = subprocess.run(
            [*command, "-rfEp"],
            cwd=ROOT,
            env=env | {"TEST_DATABASE_URL": database.url},
            capture_output=True,
            text=True,
        )
    assert result.returncode == 0, result.stdout.partition("short test summary")[0] + result.stderr
    assert "PASSED tests/cluster/races.py" in result.stdout
