"""An edition made of known effects is one declaration, as CONTRIBUTING.md says."""

from datetime import UTC, datetime
from random import Random

import msgspec
import pytest

from games.arena.match import play_match
from games.bots import LEVELS, choose_move, expert
from games.bots.coach import Reason, hint, moments, review_match
from games.engine.cards import Color, Effect
from games.engine.edition import Edition
from games.engine.editions import EDITIONS
from games.engine.editions import printing as p
from games.engine.options import Pace, Rules
from games.engine.views import view_of
from games.records import export
from games.records.entries import Entry, in_full
from games.records.verify import verify
from tests.bots.test_reasons import check_match
from tests.engine.kit import Table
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


@pytest.mark.parametrize("level", LEVELS)
def test_each_level_plays_it(level, monkeypatch):
    monkeypatch.setattr(expert, "ROLLOUTS", 100)
    for seed in range(5):
        assert play_match([level, "random", level], Rules(edition="tiny"), str(seed))[-1].winners


def test_the_bots_and_the_coach_see_what_its_cards_do():
    table = Table(
        ["R1 RD3 T2", "T1 T1 T2 T11 T11"], top="R2", draw="R11 R11 R1 R2", edition="tiny", stacking="off"
    )
    assert choose_move("hard", table.view(0), Random(0)).card == "RD3"
    advice = hint(table.view(0), [], Random(0))
    assert (advice.move.card, advice.reason) == ("RD3", Reason.KNOCK_OUT)


def test_the_coach_hints_at_it_and_reviews_it():
    logs = [play_match(["random"] * 3, Rules(edition="tiny"), str(seed)) for seed in range(5)]
    for decision in (each for log in logs for each in moments.decisions(log, 0)):
        assert hint(decision.view, decision.history, Random(0)).move in decision.view.legal
    assert any(review_match(log, 0, rollouts=100).chances for log in logs)
    assert check_match(Rules(edition="tiny"), 3, Pace.LIVE, seed=0, commands=100)
