from random import Random

import pytest

from games.ranking import matchmaking


@pytest.fixture(autouse=True)
def _seeded_seating(monkeypatch):
    monkeypatch.setattr(matchmaking, "shuffle", Random(0).shuffle)
