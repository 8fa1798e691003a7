import json
import tracemalloc
from datetime import UTC, datetime

import msgspec
import pytest

from games.records import export, files
from games.records.verify import FaultError, verify
from tests.support import junk
from tests.support.records import EXPORTS


@pytest.mark.parametrize("kind", junk.KINDS)
def test_junk_is_refused_in_one_line_within_ten_times_its_size(kind):
    raw = junk.KINDS[kind](2**20)
    assert 0.9 * 2**20 < len(raw) <= 2**20
    tracemalloc.start()
    try:
        reason = files.replay(raw, None)
        _now, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert isinstance(reason, str)
    assert len(reason.splitlines()) == 1
    assert peak < 10 * len(raw)


def test_events_far_past_the_first_fault_are_never_decoded():
    document = json.loads(junk.KINDS["real events out of turn"](2**18))
    document["events"][-1]["x"] = "too large to decode " * 1000
    assert files.replay(json.dumps(document).encode(), None).startswith("Fault at seq 10:")


def test_a_strange_event_is_blamed_wherever_it_stands():
    document = json.loads((EXPORTS / "official.json").read_bytes())
    log = document["events"]
    assert len(verify(export.read(json.dumps(document).encode()))) == len(log) > 300
    for at in range(1, 300, 23):
        stranger = {"seq": at + 1, "at": datetime(2030, 1, 1, tzinfo=UTC), "type": "passed", "seat": 9}
        damaged = export.read(
            msgspec.json.encode(document | {"events": [*log[:at], stranger, *log[at + 1 :]]})
        )
        with pytest.raises(FaultError) as caught:
            verify(damaged)
        assert caught.value.seq == at + 1
