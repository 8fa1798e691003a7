import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.engine.editions import EDITIONS
from tests.engine.simulation import tables


def examples(count):
    """Settings for a property test: the same examples on every run, however slow the machine is."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def in_every_edition(count):
    """Run ``check(table)`` at ``count`` tables of each edition, and more where it takes many options."""

    def as_test(check):
        @pytest.mark.parametrize("edition", EDITIONS)
        def test(edition):
            any_table = st.one_of(tables(edition, official=True), tables(edition), tables(edition))
            examples(count * (1 + len(EDITIONS[edition].options) // 4))(given(any_table)(check))()

        return test

    return as_test
