"""The long fault run. It ends with an error if anything was lost."""

import tempfile
import time
from pathlib import Path

from tests.support import fault_run
from tests.support.cluster import Cluster

if __name__ == "__main__":
    started = time.monotonic()
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster(Path(folder), WILDCALL_PAUSE_SCALE="0.05") as cluster,
    ):
        outcome = fault_run.run(
            cluster, faults=50, matches_per_fault=4, people_per_rush=100, people_per_tournament=12, seed=2
        )
    print(f"Nothing was lost in {(time.monotonic() - started) / 60:.0f} minutes: {outcome}")
