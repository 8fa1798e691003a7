"""Trying moves in the same imagined deals, so that luck cancels out of the comparison."""

from collections.abc import Sequence
from math import sqrt
from operator import mul, sub
from random import Random
from typing import NamedTuple

from games.bots.judgement import policy
from games.bots.judgement.profiles import profile_for
from games.bots.judgement.stakes import Stakes
from games.bots.model.moves import NOBODY, Move
from games.bots.model.playing import apply
from games.bots.model.round import Round
from games.bots.search.worlds import Worlds
from games.engine.event_views import EventView
from games.engine.views import View

# After this many turns the outlook judges the position, which is quicker and steadier than playing on.
HORIZON = 6
# How often a seat that may jump in is quicker than the seat on turn.
JUMP_CHANCE = 0.5


class Gap(NamedTuple):
    """How much better one move did than another, in chance of winning the match."""

    mean: float
    error: float


class Trials:
    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        self.worlds = Worlds(view, history, rng)
        self.known = self.worlds.known
        self.seat = self.known.viewer
        self.profile = profile_for(view.rules, view.scores)
        self.stakes = Stakes(self.known.book, view.scores, self.seat)
        self.round_chances: dict[Move, list[float]] = {}
        self.match_chances: dict[Move, list[float]] = {}

    def ranked(self, moves: list[Move]) -> list[tuple[float, Move]]:
        """The moves that ``hard`` would think about, its favorite first."""
        return sorted(policy.scored(self.known, self.seat, moves, self.profile.moves), reverse=True)

    def affordable(self, rollouts: int) -> int:
        """How many rollouts at this table cost about as much as ``rollouts`` do at two seats."""
        return rollouts * 6 // (4 + self.known.book.seats)

    def run(self, moves: Sequence[Move], deals: int) -> None:
        for _ in range(deals):
            world = self.worlds.imagine()
            for move in moves:
                table = world.copy()
                apply(table, self.seat, move)
                of_round, of_match = self.play_on(table, HORIZON)
                self.round_chances.setdefault(move, []).append(of_round)
                self.match_chances.setdefault(move, []).append(of_match)

    def forget(self) -> None:
        self.round_chances, self.match_chances = {}, {}

    def gap(self, move: Move, other: Move) -> Gap:
        """Both moves must have been in every run."""
        gaps = list(map(sub, self.match_chances[move], self.match_chances[other]))
        mean = sum(gaps) / len(gaps)
        variance = max(0.0, sum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
        return Gap(mean, sqrt(variance / (len(gaps) - 1)))

    def play_on(self, table: Round, turns: int) -> tuple[float, float]:
        """Let ``hard`` play every seat for some turns, then give the chances of the round and the match."""
        weights, jump_in = self.profile.moves, table.book.rules.jump_in
        while table.winner == NOBODY:
            if not (table.drawn or table.penalty):
                if not turns:
                    break
                turns -= 1
            seat, moves = (jump_in and _jumper(table)) or (table.turn, table.moves())
            apply(table, seat, moves[0] if len(moves) == 1 else policy.best(table, seat, moves, weights))
        return self.stakes.judge(table, self.profile)


def _jumper(table: Round) -> tuple[int, list[Move]] | None:
    for seat in range(len(table.hands)):
        if seat != table.turn and (moves := table.jumps(seat)) and table.rng.random() < JUMP_CHANCE:
            return seat, moves
    return None
