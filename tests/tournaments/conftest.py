import pytest

from tests.support.factories import UserFactory


@pytest.fixture
def four(ana, ben, cy):
    return [ana, ben, cy, UserFactory(username="di")]
