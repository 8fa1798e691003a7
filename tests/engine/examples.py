from hypothesis import HealthCheck, settings


def examples(count):
    """Settings for a property test: the same examples on every run, however slow the machine is."""
    return settings(
        max_examples=count,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
