from random import Random

import msgspec
import pytest

from games.engine.decide import decide
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Pace, Rules
from games.engine.positions import Position
from games.engine.referee import judge
from games.engine.views import view_of
from games.own_bots.cases import case_of, with_secrets
from tests.engine.examples import in_every_edition
from tests.engine.simulation import play_out


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.slow
@in_every_edition(4)
def test_a_case_offers_the_moves_of_the_position_that_it_was_made_from(table):
    rules, seats, _pace, seed = table
    rng, latest_penalty = Random(seed), []
    for state, events in play_out(rules, seats, Pace.LIVE, seed):
        latest_penalty = [event for event in events if event is state.penalty] or latest_penalty
        able = [seat for seat in state.seats if legal_moves(state, seat)]
        if not able or rng.random() < 0.7:
            continue
        seat = rng.choice(able)
        view = view_of(state, seat)
        case = case_of(plain(view), plain([view_event(event, seat) for event in latest_penalty]))
        made_up = msgspec.convert(case["start"], Position).set_up(msgspec.convert(case["rules"], Rules))
        assert legal_moves(made_up, seat) == view.legal

        move = rng.choice(view.legal)
        after = fold(decide(state, seat, move), state)
        verdict = judge(with_secrets(case, state) | {"steps": [plain(move) | {"seat": seat}]})
        assert verdict["results"] == ["ok"]
        # The referee has a seed of its own, and does not count draws from an empty pile.
        if (after.shuffles, after.shots, state.empty_draws) == (state.shuffles, state.shots, 0):
            assert (verdict["hands"], verdict["turn"], verdict["scores"]) == (
                after.hands,
                after.turn,
                after.scores,
            )
