"""Ranking moves by the sum of their features' weights."""

from games.bots.classic.judgement.features import Position
from games.bots.classic.model.moves import Move
from games.bots.classic.model.round import Round


def scored(table: Round, seat: int, moves: list[Move], weights: list[float]) -> list[tuple[float, Move]]:
    """The moves that are worth a thought, each with its score."""
    position, weight = Position(table, seat), weights.__getitem__
    return [(sum(map(weight, position.features(move))), move) for move in position.worth_a_thought(moves)]


def best(table: Round, seat: int, moves: list[Move], weights: list[float]) -> Move:
    return moves[0] if len(moves) == 1 else max(scored(table, seat, moves, weights))[1]
