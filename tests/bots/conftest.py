import pytest

from games.bots import expert


@pytest.fixture(autouse=True)
def _hasty_expert(monkeypatch):
    """The same search, over fewer deals."""
    monkeypatch.setattr(expert, "ROLLOUTS", 20)
    monkeypatch.setattr(expert, "STAGES", 1)
