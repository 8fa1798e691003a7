"""An edition made of known effects is one declaration, as CONTRIBUTING.md says."""

from datetime import UTC, datetime

import msgspec
import pytest

from games.engine.cards import Color, Effect
from games.engine.edition import Edition
from games.engine.editions import EDITIONS
from games.engine.editions import printing as p
from games.engine.options import Pace, Rules
from games.engine.views import view_of
from games.records import export
from games.records.entries import Entry, in_full
from games.records.verify import verify
from tests.engine.simulation import play_out
from tests.support.records import EXPORTS

TINY = Edition(
    slug="tiny",
    name="Tiny",
    summary="Two colors, a Draw Three, and out at eight cards.",
    sides={
        "light": [
            *p.in_each(
                (Color.TEAL, Color.RED),
                *p.numbers((1, 2, 11), copies=3),
                p.action("D3", "Draw Three", copies=2, **p.penalty(3, "draw_three")),
            ),
            p.wild("WE", "Everyone Draws One", copies=2, effect=Effect.EVERYONE_DRAWS, amount=1),
        ]
    },
    max_seats=3,
    options=("stacking",),
    choices={"hand_size": (3, 4)},
    defaults={"target": 0, "hand_size": 4, "stacking": "same"},
    hand_limit=8,
)


@pytest.fixture(autouse=True)
def _on_the_shelf(monkeypatch):
    monkeypatch.setitem(EDITIONS, "tiny", TINY)


def test_it_is_played_viewed_and_verified():
    kinds, knockouts = set(), 0
    for seed in range(20):
        states, batches = zip(*play_out(Rules(edition="tiny"), 3, Pace.LIVE, seed), strict=True)
        kinds |= {view_of(state, 0).penalty_kind for state in states}
        knockouts += len(states[-1].knocked_out)
        assert view_of(states[1], 0).hand_sizes.count(4) >= 2

        now, events = datetime(2030, 1, 1, tzinfo=UTC), [event for batch in batches for event in batch]
        document = msgspec.json.decode((EXPORTS / "official.json").read_bytes()) | {
            "seats": [{"name": "Seat", "kind": "player", "level": None}] * 3,
            "seq": len(events),
            "events": [in_full(Entry(seq, now, event)) for seq, event in enumerate(events, start=1)],
        }
        assert [entry.event for entry in verify(export.read(msgspec.json.encode(document)))] == events
    assert kinds == {None, "draw_three"}
    assert knockouts
