"""Jump-in: the twin of a top number card may be played out of turn."""

from games.engine.commands import Play, TurnMove
from games.engine.state import State


def allows(state: State, move: TurnMove) -> bool:
    is_twin = state.rules.jump_in and isinstance(move, Play) and move.card == state.top
    return is_twin and bool(state.faces[state.discard[-1]].numbers) and not state.progress.in_run
