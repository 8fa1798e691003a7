from games.engine.editions import EDITIONS
from tests.support import fault_run
from tests.support.cluster import Cluster


def test_nothing_is_lost_while_each_part_is_killed_in_turn(tmp_path):
    with Cluster(tmp_path, is_seeded=True, WILDCALL_PAUSE_SCALE="0.05") as cluster:
        outcome = fault_run.run(
            cluster,
            faults=len(fault_run.FAULTS),
            matches_per_fault=2,
            people_per_rush=6,
            people_per_tournament=4,
            seed=1,
        )
    assert (outcome.ranked, outcome.tournaments, outcome.editions) == (12, 3, len(EDITIONS))
    assert outcome.matches - outcome.against_bots == 12 + 3 * 2
    assert outcome.against_bots >= 18
    assert outcome.reconnections > 0
