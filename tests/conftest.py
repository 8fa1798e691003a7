import gc
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace

import pytest
import time_machine
from django.core.cache import cache
from django.utils import translation

from games.matches.log import writer
from games.ranking import matchmaking
from games.ranking.models import Pool
from tests.support.clock import Clock
from tests.support.factories import UserFactory
from tests.support.lines import Lines
from tests.support.server import Server
from tests.support.travelling import TravellingSite


def pytest_collection_finish():
    # Going through all that has been imported, at every collection of garbage, is wasted time.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _forget_the_last_requests_language():
    translation.deactivate()


@pytest.fixture(autouse=True)
def _seeded_deals_and_seating(monkeypatch):
    monkeypatch.setattr(matchmaking, "shuffle", Random(0).shuffle)
    rng = Random(0)
    monkeypatch.setattr(writer, "secrets", SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex()))


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), is_seeded=True, WILDCALL_PAUSE_SCALE="0.02") as running:
        yield running


@pytest.fixture
def server(shared_server):
    """`wildcall serve` with its worker, seeded. Bots hardly pause. It must log no error."""
    already_logged = len(shared_server.output())
    yield shared_server
    assert " ERROR " not in shared_server.output()[already_logged:]


@pytest.fixture
def ana(db):
    return UserFactory(username="ana")


@pytest.fixture
def ben(db):
    return UserFactory(username="ben")


@pytest.fixture
def cy(db):
    return UserFactory(username="cy")


@pytest.fixture
def duel(db):
    return Pool.objects.get(slug="duel")


@pytest.fixture
def lines(db, monkeypatch):
    return Lines(monkeypatch)


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def site(db, clock):
    return TravellingSite(clock)
