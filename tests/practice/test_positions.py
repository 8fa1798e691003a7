"""Any position of any match can open a log."""

import json

import msgspec
import pytest
from hypothesis import given, settings

from games.engine.decide import start_match
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Pace
from games.engine.state import Phase
from games.engine.taking_up import position_of, require_playable
from games.records import export
from games.records.verify import FaultError, verify
from tests.engine.simulation import play_out, tables
from tests.support.records import EDITION_EXPORTS


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_position_is_playable_and_offers_the_same_moves(edition):
    @settings(max_examples=4, derandomize=True, deadline=None, database=None)
    @given(tables(edition))
    def check(table):
        rules, seats, pace, _seed = table
        started = fold([start_match(rules, seats, "ab" * 32)])
        for state, _events in play_out(*table):
            if state.phase == Phase.PLAYING:
                require_playable(started, position := position_of(state))
                taken_up = fold([position], started)
                if pace == Pace.LIVE or not state.window:
                    assert legal_moves(taken_up, state.turn) == legal_moves(state, state.turn, own=False)

    check()


def doctored(seq, /, **fields):
    file = json.loads((EDITION_EXPORTS / "practice.json").read_bytes())
    file["events"][seq - 1] |= fields
    return export.read(msgspec.json.encode(file))


OWED = {"type": "penalty_raised", "seat": 0, "count": 2, "kind": "draw_four", "suspect": 1, "bluff": True}


@pytest.mark.parametrize(
    "fields",
    [
        {"draw_pile": []},
        {"draw_pile": ["R1"] * 96},
        {"hands": [["R1"]]},
        {"hands": [["nonsense"], ["R1"]]},
        {"turn": 7},
        {"round": 0},
        {"dealer": -1},
        {"side": "dark"},
        {"drawn": "Y1"},
        {"scores": [1]},
        {"knocked_out": [1]},
        {"window": {"seat": 5, "catchable": True}},
        {"penalty": OWED | {"suspect_hand": ["nonsense"]}},
        {"penalty": OWED | {"suspect_hand": [], "seat": 9}},
    ],
    ids=str,
)
def test_a_file_with_an_impossible_position_is_refused(fields):
    with pytest.raises(FaultError, match="seq 2: this position cannot be played"):
        verify(doctored(2, **fields))


def test_a_given_position_cannot_pass_for_a_ranked_match():
    with pytest.raises(FaultError, match="has to be dealt"):
        verify(doctored(1, ranked=True))


def test_a_position_cannot_be_set_in_the_middle_of_a_match():
    with pytest.raises(FaultError, match="seq 5"):
        verify(doctored(5, **doctored(1).events[1] | {"seq": 5}))
