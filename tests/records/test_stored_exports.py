"""Exports kept from released versions. Add to them freely; never regenerate or edit one."""

import json
from typing import get_args

import pytest

from games.engine import events as ev
from games.engine.evolve import fold
from games.records import export, timeline
from games.records.verify import verify
from tests.support.records import EDITION_EXPORTS, EXPORTS

# Phase, scores and places.
RESULTS = {
    "official.json": ("finished", (0, 0, 144), (2, 2, 1)),
    "house-rules.json": ("finished", (0, 65, 0, 65), (3, 1, 3, 1)),
    "daily-resigned.json": ("finished", (0, 0, 0), (2, 1, 3)),
    "dropped.json": ("aborted", (0, 0), ()),
    "annulled.json": ("finished", (0, 0), (1, 2)),
    "moderated.json": ("aborted", (0, 0), ()),
    "flip.json": ("finished", (0, 79, 0), (2, 1, 3)),
    "all_wild.json": ("finished", (0, 0, 170), (3, 2, 1)),
    "extreme.json": ("finished", (0, 0, 29), (3, 2, 1)),
    "no_mercy.json": ("finished", (0, 0, 500), (2, 3, 1)),
    "last_card.json": ("finished", (0, 13, 0), (2, 1, 3)),
    "timed.json": ("finished", (152, 0, 0), (1, 2, 2)),
    "handovers.json": ("finished", (61, 0, 0), (1, 3, 2)),
    "practice.json": ("finished", (14, 0), (1, 2)),
    "dos.json": ("finished", (8, 0, 0), (1, 2, 3)),
}
FILES = {path.name: path for folder in (EXPORTS, EDITION_EXPORTS) for path in folder.iterdir()}


@pytest.mark.parametrize("name", RESULTS)
def test_a_stored_export_verifies_and_replays_to_its_result(name):
    entries = verify(export.read(FILES[name].read_bytes()))
    state = fold(entry.event for entry in entries)
    assert (state.phase, state.scores, state.places) == RESULTS[name]
    frames = timeline.frames(entries, seat=0, hands_open=True)
    assert [event["seq"] for frame in frames for event in frame.events] == [entry.seq for entry in entries]


def test_the_stored_exports_cover_every_event_type():
    covered = {event["type"] for name in RESULTS for event in json.loads(FILES[name].read_bytes())["events"]}
    assert covered == {kind.__struct_config__.tag for kind in get_args(ev.Event)}
    assert set(FILES) == set(RESULTS)
