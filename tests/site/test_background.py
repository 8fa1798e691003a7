from itertools import pairwise

from wildcall.serving.scheduling import new_beat


def test_no_two_sweeps_start_together(clock):
    starts = [entry.last_run_at.microsecond for entry in new_beat().scheduler.schedule.values()]
    assert min(later - earlier for earlier, later in pairwise(sorted(starts))) > 50_000
