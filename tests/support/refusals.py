import pytest

from games.matches.refusals import RefusedError


def refused(code):
    return pytest.raises(RefusedError, check=lambda error: error.code == code)
