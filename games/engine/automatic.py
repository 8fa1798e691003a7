"""Moves that are not worth a visit, which the server makes for a player."""

from enum import StrEnum

from games.engine import commands as cmd
from games.engine.legality import legal_moves
from games.engine.options import Pace
from games.engine.state import State
from games.engine.table import uno_call
from games.engine.turns import with_call


class AutoMoves(StrEnum):
    OFF = "off"
    FORCED = "forced"
    ONLY_CARD = "only_card"


def automatic_move(state: State, seat: int, wish: AutoMoves) -> cmd.Move | None:
    """``wish`` counts only over days. In live play a lone pass is made for everyone, and nothing else."""
    if seat != state.turn or (state.pace == Pace.LIVE and not state.is_mid_turn):
        return None
    moves = legal_moves(state, seat)
    if state.pace == Pace.LIVE:
        return moves[0] if moves == [cmd.Pass()] and not _pass_would_miss_call(state, seat) else None
    # After a timeout, everyone sees `player_returned` with a move of one's own, and would miss it here.
    if state.timeouts[seat]:
        return None
    if wish == AutoMoves.ONLY_CARD:
        moves = _preferring_to_play(state, seat, moves)
    if wish == AutoMoves.OFF or len(moves) != 1:
        return None
    return with_call(state.rules, moves[0]) if isinstance(moves[0], cmd.TurnMove) else moves[0]


def _pass_would_miss_call(state: State, seat: int) -> bool:
    """Live, remembering the call is part of the game, so the server neither makes it nor misses it."""
    done = state.progress
    return done.has_matched and not done.bonuses and not done.has_called and uno_call.is_due(state, seat)


def _preferring_to_play(state: State, seat: int, moves: list[cmd.Move]) -> list[cmd.Move]:
    """Leave out drawing and passing. A color, a target, a catch or a challenge remains a choice."""
    plays: list[cmd.Move] = [move for move in moves if isinstance(move, cmd.Play | cmd.MatchRow)]
    if not plays:
        return moves
    others = [move for move in moves if not isinstance(move, cmd.Play | cmd.MatchRow | cmd.Draw | cmd.Pass)]
    # The color that a last card names changes nothing, unless the others play on.
    is_last_move = len(state.hands[seat]) == 1 and not state.rules.play_on
    return (plays[:1] if is_last_move else plays) + others
