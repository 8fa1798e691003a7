import subprocess

import pytest

from tests.support.server import WILDCALL, environment


def test_an_unmarked_test_cannot_start_the_product(tmp_path):
    with pytest.raises(pytest.fail.Exception, match="needs the mark end_to_end"):
        subprocess.run([*WILDCALL, "--help"], env=environment(tmp_path))
