"""Moves that are not worth a visit, which the server makes for a player."""

from enum import StrEnum

from msgspec.structs import replace

from games.engine import commands as cmd
from games.engine.legality import legal_moves
from games.engine.options import Pace
from games.engine.state import State


class AutoMoves(StrEnum):
    OFF = "off"
    FORCED = "forced"
    ONLY_CARD = "only_card"


def automatic_move(state: State, seat: int, wish: AutoMoves) -> cmd.Move | None:
    """``wish`` counts only over days. In live play a lone pass is made for everyone, and nothing else."""
    if seat != state.turn or (state.pace == Pace.LIVE and not state.drawn):
        return None
    moves = legal_moves(state, seat)
    if state.pace == Pace.LIVE:
        return moves[0] if moves == [cmd.Pass()] else None
    # After a timeout, everyone sees `player_returned` with a move of one's own, and would miss it here.
    if state.timeouts[seat]:
        return None
    if wish == AutoMoves.ONLY_CARD:
        moves = _preferring_to_play(state, seat, moves)
    if wish == AutoMoves.OFF or len(moves) != 1:
        return None
    return replace(moves[0], uno=True) if isinstance(moves[0], cmd.Play) else moves[0]


def _preferring_to_play(state: State, seat: int, moves: list[cmd.Move]) -> list[cmd.Move]:
    """Leave out drawing and passing. A color, a target, a catch or a challenge remains a choice."""
    plays: list[cmd.Move] = [move for move in moves if isinstance(move, cmd.Play)]
    if not plays:
        return moves
    others = [move for move in moves if not isinstance(move, cmd.Play | cmd.Draw | cmd.Pass)]
    # The color that a last card names changes nothing.
    return (plays[:1] if len(state.hands[seat]) == 1 else plays) + others
