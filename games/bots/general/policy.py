"""Ranking moves by the sum of their features' weights."""

from collections.abc import Mapping

from games.bots.general import pile_moves, row_moves
from games.bots.general.position import Features, Position
from games.bots.general.table import Table
from games.bots.reading import points_shed
from games.engine.commands import Draw, MatchRow, Pass, Play, TurnMove
from games.engine.state import State

_LAYOUTS = {"pile": pile_moves.described, "row": row_moves.described}
# With more cards than this a bot plays if it can, so that no two of them can hold back for ever.
_MOST_CARDS_TO_HOLD_BACK = 7
# In the last turns nothing is worth keeping, and the lightest hand wins.
_PER_POINT_SHED = 0.5


def described(table: Table, seat: int, moves: list[TurnMove]) -> dict[TurnMove, Features]:
    """The moves that are worth a thought, each with its features."""
    position = Position(table, seat)
    found = _LAYOUTS[table.state.rules.box.layout](position, _worth_a_thought(position, moves))
    return {move: each for move, each in found.items() if each.get("goes_out")} or found


def worth(features: Features, weights: Mapping[str, float]) -> float:
    return sum([amount * weights.get(name, 0) for name, amount in features.items()])


def scored(
    table: Table, seat: int, moves: list[TurnMove], weights: Mapping[str, float]
) -> list[tuple[float, TurnMove]]:
    if table.state.last_turns is not None:
        return [(_PER_POINT_SHED * points_shed(table.state.rules, move), move) for move in moves]
    options = described(table, seat, _ending_the_round(table.state, seat, moves))
    return [(worth(features, weights), move) for move, features in options.items()]


def best(table: Table, seat: int, moves: list[TurnMove], weights: Mapping[str, float]) -> TurnMove:
    return (
        moves[0] if len(moves) == 1 else max(scored(table, seat, moves, weights), key=lambda each: each[0])[1]
    )


def _ending_the_round(state: State, seat: int, moves: list[TurnMove]) -> list[TurnMove]:
    """With nothing left to draw, long hands could pass the same few penalty cards around for ever."""
    if state.draw_pile or state.penalty or len(state.hands[seat]) <= _MOST_CARDS_TO_HOLD_BACK:
        return moves
    return [
        move for move in moves if isinstance(move, Play) and not state.faces[move.card].penalty_kind
    ] or moves


def _worth_a_thought(position: Position, moves: list[TurnMove]) -> list[TurnMove]:
    state = position.state
    moves = [move for move in moves if getattr(move, "target", None) in (None, *position.rivals)] or moves
    may_hold_back = state.penalty or (len(position.hand) <= _MOST_CARDS_TO_HOLD_BACK and state.draw_pile)
    if may_hold_back or not any(isinstance(move, Play | MatchRow) for move in moves):
        return moves
    return [move for move in moves if not isinstance(move, Draw | Pass)]
