"""Whole matches of arbitrary legal moves, under arbitrary options."""

from random import Random

from hypothesis import strategies as st

from games.engine import commands as cmd
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import CustomCard, CustomEffect, Pace, Rules, conflicts
from games.engine.rules.uno_call import holds_up_play
from games.engine.state import Phase

MOST_COMMANDS = 30_000


@st.composite
def tables(draw, official=False):
    """(rules, seats, pace, seed). Targets are low, so that a match is a round or a few."""
    target = st.sampled_from([0, 60, 150])
    seats, pace = draw(st.sampled_from([2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10])), draw(st.sampled_from(Pace))
    if official:
        rules = st.builds(Rules, target=target)
    else:
        custom_cards = st.lists(st.builds(CustomCard, st.from_type(CustomEffect)), max_size=3).map(tuple)
        inferred = dict.fromkeys(Rules.__struct_fields__, ...)
        bounded = {"target": target, "hand_size": st.integers(3, 10), "custom_cards": custom_cards}
        rules = st.builds(Rules, **inferred | bounded)
    return (
        draw(rules.filter(lambda r: not conflicts(r, seats, pace))),
        seats,
        pace,
        draw(st.integers(0, 2**32)),
    )


def play_out(rules, seats, pace, seed):
    """Yield (state, the events that led to it) after every command of one match."""
    rng = Random(seed)
    events = [start_match(rules, seats, rng.randbytes(32).hex(), pace=pace)]
    state = fold(events)
    for _ in range(MOST_COMMANDS):
        yield state, events
        if state.is_over:
            return
        events = _any_command(state, rng)
        assert isinstance(events, list), events
        state = fold(events, state)
    raise AssertionError("The match did not end.")


def _any_command(state, rng):
    if state.phase != Phase.PLAYING:
        return decide_for_server(state, cmd.Deal())
    if holds_up_play(state) and rng.random() < 0.6:
        return decide_for_server(state, cmd.AdvanceWindow())
    if not holds_up_play(state) and not state.is_played_by_bot(state.turn) and rng.random() < 0.02:
        return decide_for_server(state, cmd.TimeOut())
    staying = [seat for seat in state.seats if seat not in state.forfeits]
    if rng.random() < 0.001:
        return decide(state, rng.choice(staying), cmd.Resign())

    choices = [(seat, move) for seat in state.seats for move in legal_moves(state, seat, own=False)]
    assert choices, "The table has stalled."
    plays = [(seat, move) for seat, move in choices if isinstance(move, cmd.Play)]
    seat, move = rng.choice(plays if plays and rng.random() < 0.9 else choices)
    if isinstance(move, cmd.Play):
        move = cmd.Play(move.card, move.color, move.target, uno=rng.random() < 0.5)
    return decide(state, seat, move, own=seat in staying)
