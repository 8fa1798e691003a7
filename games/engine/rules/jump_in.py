"""Jump-in: the twin of a top number card may be played out of turn."""

from games.engine.cards import is_number
from games.engine.commands import Play, TurnMove
from games.engine.state import State


def allows(state: State, move: TurnMove) -> bool:
    return state.rules.jump_in and isinstance(move, Play) and move.card == state.top and is_number(move.card)
