"""A deadline whose action is refused is tried again for ever, and its table never moves."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.decide import decide, decide_for_server
from games.engine.editions import EDITIONS
from games.engine.legality import legal_moves
from games.matches.clock.deadline_inputs import Circumstances
from games.matches.clock.deadlines import BotTurn, MoveFor, next_deadline
from games.matches.log.head import Head
from tests.engine.examples import examples
from tests.engine.simulation import play_out, tables

START = datetime(2026, 1, 1, tzinfo=UTC)


def is_possible(state, action):
    match action:
        case BotTurn(seat):
            return bool(legal_moves(state, seat, own=False))
        case MoveFor(seat, move):
            return isinstance(decide(state, seat, move, own=False), list)
    return isinstance(decide_for_server(state, action), list)


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS)
@examples(20)
@given(data=st.data())
def test_a_running_match_always_has_a_next_deadline_that_the_rules_accept(edition, data):
    rules, seats, pace, seed = data.draw(tables(edition))
    bots = tuple(Random(seed).sample(range(seats), seats // 2))
    for step, (state, _events) in enumerate(play_out(rules, seats, pace, seed)):
        if not state.is_over:
            now, with_bots = START + timedelta(seconds=step), replace(state, bots=bots)
            head = Head(state=with_bots, clock_since=now, waiting_since=now)
            assert is_possible(with_bots, next_deadline(head, 30, Circumstances()).action)
