"""One match between house bots, with nobody waiting for a clock."""

from collections.abc import Sequence
from random import Random

from games.bots import choose_move
from games.bots.search.mind import JUMP_CHANCE
from games.engine.commands import Deal
from games.engine.decide import Decision, decide, decide_for_server, start_match
from games.engine.event_views import EventView, view_event
from games.engine.events import Event, RoundDealt
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.options import Rules
from games.engine.state import State
from games.engine.views import view_of


def play_match(levels: Sequence[str], rules: Rules, seed: str) -> list[Event]:
    """The match's whole log. ``seed`` may be any text, and settles the deals whoever plays."""
    rng = Random(seed)
    log: list[Event] = [start_match(rules, len(levels), rng.randbytes(32).hex())]
    state = fold(log)
    histories: list[list[EventView]] = []
    while not state.is_over:
        events = _next_command(state, levels, histories, rng)
        assert isinstance(events, list), f"A bot's move was refused: {events}"
        if isinstance(events[0], RoundDealt):
            histories = [[] for _ in levels]
        for seat, history in enumerate(histories):
            history += [view_event(event, seat) for event in events]
        log += events
        state = fold(events, state)
    return log


def _next_command(
    state: State, levels: Sequence[str], histories: list[list[EventView]], rng: Random
) -> Decision:
    if state.turn is None:
        return decide_for_server(state, Deal())
    others = (seat for seat in state.seats if state.rules.jump_in and seat != state.turn)
    seat = next(
        (seat for seat in others if legal_moves(state, seat) and rng.random() < JUMP_CHANCE), state.turn
    )
    return decide(state, seat, choose_move(levels[seat], view_of(state, seat), rng, histories[seat]))
