"""A ``Mind`` on the real engine."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from msgspec.structs import replace

from games.bots.general import outlook, policy
from games.bots.general.table import Table, imagined_table, known_table
from games.bots.general.traits import weights_for
from games.bots.search.deals import Dealer
from games.bots.search.memory import Memory
from games.bots.search.mind import JUMP_CHANCE
from games.bots.search.stakes import Chances, rounds_to_come
from games.engine import turns
from games.engine.cards import Cards
from games.engine.commands import Draw, TurnMove
from games.engine.event_views import EventView
from games.engine.state import NO_PROGRESS, State
from games.engine.views import View

# After this many turns the outlook judges the position.
_HORIZON = 4


class GeneralMind:
    # One outlook serves every edition, so a small edge may be its error and no more.
    head_start = 0.01
    overrule_at = 2.0

    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        assert view.seat is not None
        self.view, self.history, self.rng, self.seat = view, history, rng, view.seat
        self.weights = weights_for(view.rules, len(view.scores))
        self.stakes = outlook.stakes_for(view.rules, view.scores, view.seat, rounds_to_come(view))
        self.effort = 4 + len(view.scores) / 2 + len(view.hand) / 4 + 2 * len(view.row)

    def scored(self, moves: list[TurnMove]) -> list[tuple[float, TurnMove]]:
        table = known_table(self.view, Memory(self.view.rules.box, len(self.view.scores), self.history))
        return policy.scored(table, self.seat, moves, self.weights.moves)

    def try_out(self, moves: Sequence[TurnMove]) -> list[Chances]:
        table = self.imagine()
        return [self._play_on(table.after(self.seat, move), table.state, _HORIZON) for move in moves]

    def luck_of(self, cards: Cards, *, by_choice: bool) -> float:
        table = self.imagine()
        otherwise = Table(self._put_back(table.state, cards, and_draw_others=not by_choice), table.memory)
        if by_choice:
            otherwise = otherwise.after(self.seat, Draw())
        lucky, usual = (self._play_on(each, table.state, 0) for each in (table, otherwise))
        return lucky.of_round - usual.of_round

    def imagine(self) -> Table:
        return imagined_table(self._dealer)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.view, self.history, self.rng)

    def _put_back(self, state: State, cards: Cards, *, and_draw_others: bool) -> State:
        hand, pile = list(state.hands[self.seat]), list(state.draw_pile)
        for card in cards:
            pile.append(hand.pop([state.faces[held].card for held in hand].index(card)))
        self.rng.shuffle(pile)
        if and_draw_others:
            hand += [pile.pop() for _ in cards]
        hands = tuple(tuple(hand) if seat == self.seat else state.hands[seat] for seat in state.seats)
        return replace(state, hands=hands, draw_pile=tuple(pile), drawn=None, progress=NO_PROGRESS)

    def _play_on(self, table: Table, start: State, turns_left: int) -> Chances:
        """Let ``hard`` play every seat for some turns, or to the end once time is up."""
        while (winner := outlook.winner_since(start, table.state)) is None:
            state = table.state
            if state.last_turns is None and table.is_between_turns and (turns_left := turns_left - 1) < 0:
                hands = {seat: outlook.hand_features(state, seat) for seat in state.seats_in}
                return outlook.judge(state, self.stakes, outlook.round_chances(hands, self.weights.hands))
            seat, moves = self._next_mover(state)
            table = table.after(seat, policy.best(table, seat, moves, self.weights.moves))
        return outlook.judge(table.state, self.stakes, {winner: 1})

    def _next_mover(self, state: State) -> tuple[int, list[TurnMove]]:
        assert state.turn is not None
        for seat in state.seats_in if state.rules.jump_in else ():
            if (
                seat != state.turn
                and (moves := turns.allowed(state, seat))
                and self.rng.random() < JUMP_CHANCE
            ):
                return seat, moves
        return state.turn, turns.allowed(state, state.turn)
