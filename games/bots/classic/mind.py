"""A ``Mind`` on the lean model."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from games.bots.classic.judgement import policy, verdict
from games.bots.classic.judgement.profiles import profile_for
from games.bots.classic.knowing import known_round
from games.bots.classic.model.moves import DRAW, NOBODY, Move, lean
from games.bots.classic.model.playing import apply
from games.bots.classic.model.round import Round
from games.bots.search.deals import Dealer
from games.bots.search.mind import JUMP_CHANCE
from games.bots.search.stakes import Chances, Stakes, rounds_to_come
from games.engine.cards import Cards
from games.engine.commands import TurnMove
from games.engine.event_views import EventView
from games.engine.views import View

# After this many turns the outlook judges the position, which is quicker and steadier than playing on.
_HORIZON = 6
_TURNS_FOR_LUCK = 1  # enough to name the color of an opening wild


class ClassicMind:
    head_start = 0.0
    overrule_at = 1.0

    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        self.view, self.history, self.rng = view, history, rng
        self.known = known_round(view, history, rng)
        self.seat = self.known.viewer
        self.profile = profile_for(view.rules, view.scores)
        self.stakes = Stakes(view.rules, view.scores, self.seat, verdict.USUAL_LEFTOVER, rounds_to_come(view))
        self.effort = (4 + len(view.scores)) / 6

    def scored(self, moves: list[TurnMove]) -> list[tuple[float, TurnMove]]:
        options = {lean(move): move for move in moves}
        scored = policy.scored(self.known, self.seat, list(options), self.profile.moves)
        return [(score, options[move]) for score, move in scored]

    def try_out(self, moves: Sequence[TurnMove]) -> list[Chances]:
        world, chances = self.imagine(), []
        for move in moves:
            table = world.copy()
            apply(table, self.seat, lean(move))
            chances.append(self._play_on(table, _HORIZON))
        return chances

    def luck_of(self, cards: Cards, *, by_choice: bool) -> float:
        table = self.imagine()
        otherwise = table.copy()
        hand = otherwise.hands[self.seat]
        for card in cards:
            hand.remove(card)
            otherwise.pile.insert(self.rng.randint(0, len(otherwise.pile)), card)
        if by_choice:
            apply(otherwise, self.seat, DRAW)
        else:
            hand += [otherwise.pile.pop() for _ in cards]
        lucky, usual = (self._play_on(each, _TURNS_FOR_LUCK) for each in (table, otherwise))
        return lucky.of_round - usual.of_round

    def imagine(self) -> Round:
        table = self.known.copy()
        table.hands, table.pile, table.discard = self._dealer.deal()
        if table.suspect != NOBODY:
            table.bluff = self._dealer.is_bluff(table.hands[table.suspect])
        return table

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.view, self.history, self.rng)

    def _play_on(self, table: Round, turns: int) -> Chances:
        """Let ``hard`` play every seat for some turns."""
        weights, jump_in = self.profile.moves, table.book.rules.jump_in
        while table.winner == NOBODY:
            if not (table.drawn or table.penalty):
                if not turns:
                    break
                turns -= 1
            seat, moves = (jump_in and _jumper(table)) or (table.turn, table.moves())
            apply(table, seat, moves[0] if len(moves) == 1 else policy.best(table, seat, moves, weights))
        return verdict.judge(table, self.stakes, self.profile)


def _jumper(table: Round) -> tuple[int, list[Move]] | None:
    for seat in range(len(table.hands)):
        if seat != table.turn and (moves := table.jumps(seat)) and table.rng.random() < JUMP_CHANCE:
            return seat, moves
    return None
