"""The lean model that bots play ahead on is held to the engine, move by move."""

from random import Random

import pytest
from hypothesis import given

from games.bots.classic.mind import ClassicMind
from games.bots.classic.model.moves import NOBODY, lean
from games.bots.classic.model.playing import apply
from games.engine import events as ev
from games.engine.commands import Deal, Draw, Play
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.turns import with_call
from games.engine.views import view_of
from tests.bots.kit import HOUSE_TABLES, history_of, model_of, modelled_tables
from tests.engine.examples import examples
from tests.engine.kit import Table


def facts(table, shuffled):
    """The two shuffle differently, so after a shuffle only the numbers of cards can agree."""
    cards = (*table.hands, table.pile, table.discard)
    known = [list(map(len, cards)) if shuffled else cards, table.color, table.direction, table.winner]
    if table.winner == NOBODY:
        known += [
            table.turn,
            bool(table.drawn) if shuffled else table.drawn,
            table.empty_draws,
            table.penalty,
        ]
        known += [table.suspect, table.penalty and table.penalty_is_four, table.suspect >= 0 and table.bluff]
    return known


def step_both(state, seat, move):
    table = model_of(state).copy()
    apply(table, seat, lean(move))
    events = decide(state, seat, with_call(state.rules, move))
    after = fold(events, state)
    shuffled = after.shuffles > state.shuffles
    # How many cards such a draw takes depends on the shuffle.
    if not (shuffled and state.rules.draw_until_playable and move == Draw()):
        assert facts(table, shuffled) == facts(model_of(after), shuffled), (state, move)
    return after, events


def compare_a_round(rules, seats, seed):
    rng = Random(seed)
    log = [start_match(rules, seats, rng.randbytes(32).hex())]
    log += decide_for_server(fold(log), Deal())
    state = fold(log)
    for _ in range(150):
        table = model_of(state)
        choices = []
        for seat in state.seats:
            legal = legal_moves(state, seat)
            assert sorted(table.moves() if seat == state.turn else table.jumps(seat)) == sorted(
                map(lean, legal)
            )
            choices += [(seat, move) for move in legal]
        plays = [choice for choice in choices if isinstance(choice[1], Play)]
        state, events = step_both(state, *rng.choice(plays if plays and rng.random() < 0.7 else choices))
        if state.turn is None:
            break
        log += events
    return log


@examples(40)
@given(table=modelled_tables())
def test_the_model_allows_and_does_what_the_engine_does_under_any_options(table):
    rules, seats, _, seed = table
    compare_a_round(rules, seats, seed)


@pytest.mark.parametrize(("rules", "seats"), HOUSE_TABLES)
def test_a_seat_remembers_the_table_as_the_engine_has_it(rules, seats):
    log = compare_a_round(rules, seats, seed=3)
    state = fold(log)
    mind = ClassicMind(view_of(state, state.turn), history_of(log, state.turn), Random(0))
    assert mind.imagine().discard == list(state.discard)
    assert set(mind.known.moves()) == set(model_of(state).moves())


def test_the_model_blocks_a_round_as_the_engine_does():
    state = Table(["G9", "B1", "G1"], draw="").state
    for seat in range(3):
        state, events = step_both(state, seat, Draw())
    assert isinstance(events[-1], ev.RoundEnded)
