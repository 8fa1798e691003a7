"""Runs the unit tests of the browser's modules, each file in Node.js, with the server's real catalogues."""

import os
import subprocess
from pathlib import Path

import pytest

from games.api import codec
from games.matches.descriptions import catalogue
from tests.support import programs


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_in_node(file, tmp_path):
    catalogues = tmp_path / "catalogues.json"
    catalogues.write_bytes(codec.encode(catalogue.of_every_edition()))
    run = subprocess.run(
        [programs.find("node"), "--test", "--test-reporter=spec", file],
        env=os.environ | {"CATALOGUES": str(catalogues), "TZ": "UTC"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
