"""Whole matches of arbitrary legal moves, in any edition and under arbitrary options."""

from random import Random

import msgspec
from hypothesis import strategies as st
from msgspec import inspect
from msgspec.structs import replace

from games.engine import commands as cmd
from games.engine.decide import decide, decide_for_server, start_match
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Pace, Rules, conflicts, options_of
from games.engine.state import Phase
from games.engine.table import time_limit
from games.engine.table.uno_call import holds_up_play

MOST_COMMANDS = 30_000
_OPTION_TYPES = {field.name: field.type for field in inspect.type_info(Rules).fields}
_SHORT = {"rounds": [0, 0, 0, 2], "minutes": [0, 0, 1]}


@st.composite
def tables(draw, edition=None, official=False, without=()):
    """(rules, seats, pace, seed). Targets are low, so that a match is a round or a few."""
    box = EDITIONS[edition or draw(st.sampled_from(list(EDITIONS)))]
    seats = draw(st.sampled_from([n for n in (2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10) if n <= box.max_seats]))
    pace = draw(st.sampled_from(Pace))
    options = {"edition": box.slug, "target": draw(st.sampled_from([0, 0, 60, 150]))}
    for name in () if official else options_of(box):
        if name not in options and name not in without:
            # An option that clashes with those before it keeps its default.
            values = st.sampled_from(_SHORT[name]) if name in _SHORT else _values_of(_OPTION_TYPES[name])
            wider = options | {name: draw(values)}
            options = options if conflicts(msgspec.convert(wider, Rules), seats, pace) else wider
    return msgspec.convert(options, Rules), seats, pace, draw(st.integers(0, 2**32))


def _values_of(kind):
    match kind:
        case inspect.BoolType():
            return st.booleans()
        case inspect.IntType():
            return st.integers(kind.ge, kind.le)
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.VarTupleType():
            return st.lists(_values_of(kind.item_type), max_size=kind.max_length)
        case inspect.StructType():
            return st.fixed_dictionaries({f.name: _values_of(f.type) for f in kind.fields if f.required})
    raise NotImplementedError(kind)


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
    if time_limit.is_running(state) and rng.random() < (0.03 if state.phase == Phase.PLAYING else 0.3):
        return decide_for_server(state, cmd.CallTime())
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
    plays = [(seat, move) for seat, move in choices if isinstance(move, cmd.Play | cmd.MatchRow)]
    seat, move = rng.choice(plays if plays and rng.random() < 0.9 else choices)
    if isinstance(move, cmd.Play) or (state.row and hasattr(move, "uno")):
        move = replace(move, uno=rng.random() < 0.5)
    return decide(state, seat, move, own=seat in staying)
