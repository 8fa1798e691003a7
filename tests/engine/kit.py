"""A table that makes a position one line, and a rule's test read like the rule."""

import msgspec
import pytest

from games.engine import commands as cmd
from games.engine.cards import Color, in_order
from games.engine.decide import decide_for_server
from games.engine.evolve import fold
from games.engine.options import Pace, Rules
from games.engine.positions import Position, StackedDeal
from games.engine.referee import Referee
from games.engine.refusals import Refusal
from games.engine.views import view_of

SPARE_CARDS = "Y1 Y2 Y3 Y4 Y6 Y8 Y9 B1 B4 B6 B8 B9"


def cards(text):
    return tuple(text.split())


class RefusedError(Exception):
    pass


def refused(code):
    return pytest.raises(RefusedError, match=f"^{code}$")


class Table:
    """Keyword arguments beyond the position are rule options. Seat 0 is on turn."""

    def __init__(self, hands, top="R5", draw=SPARE_CARDS, *, color=None, row="", pace="live", **rules):
        more = {name: rules.pop(name) for name in ("scores", "side", "launcher") if name in rules}
        position = Position(
            tuple(map(cards, hands)), cards(top), cards(draw), color and Color(color), row=cards(row), **more
        )
        self._start(position.set_up(msgspec.convert(rules, Rules), Pace(pace)))

    @classmethod
    def dealt(cls, turned_up, *, seats=3, dealer=None, **rules):
        """Deal three green cards to each seat, in the order G1, G2, ..., then turn up ``turned_up``."""
        deck = [f"G{number}" for number in range(1, 3 * seats + 1)] + turned_up.split() + SPARE_CARDS.split()
        return cls.from_deck(" ".join(deck), seats=seats, dealer=dealer, **rules)

    @classmethod
    def from_deck(cls, deck, *, seats=3, dealer=None, launcher=(), **rules):
        """Deal three cards to each seat."""
        table, deal = cls.__new__(cls), StackedDeal(seats, cards(deck), dealer, launcher=launcher)
        table._start(deal.set_up(msgspec.convert(rules | {"hand_size": 3}, Rules)))
        return table

    def _start(self, state):
        self._referee = Referee(state)
        self.events = []

    @property
    def state(self):
        return self._referee.state

    def __getattr__(self, name):
        return getattr(self.view(None), name)

    @property
    def hands(self):
        return [" ".join(in_order(hand)) for hand in self.state.hands]

    @property
    def round_winner(self):
        return self.round_result and self.round_result.winner

    def view(self, seat):
        return view_of(self.state, seat)

    def assume(self, **fields):
        self._referee.state = msgspec.structs.replace(self.state, **fields)
        return self

    def do(self, seat, command):
        self._record(self._referee.move(seat, command))

    def server(self, command):
        events = self._record(decide_for_server(self.state, command))
        self._referee.state = fold(events, self.state)

    def _record(self, decision):
        if isinstance(decision, Refusal):
            raise RefusedError(decision)
        self.events += decision
        return decision

    def play(self, seat, card, color=None, target=None, uno=False, more=False):
        self.do(seat, cmd.Play(card, color and Color(color), target, uno, more))

    def draw(self, seat, uno=False):
        self.do(seat, cmd.Draw(uno))

    def pass_(self, seat, uno=False):
        self.do(seat, cmd.Pass(uno))

    def match(self, seat, card, played, uno=False):
        self.do(seat, cmd.MatchRow(card, cards(played), uno))

    def place(self, seat, card, uno=False):
        self.do(seat, cmd.Place(card, uno))

    def challenge(self, seat):
        self.do(seat, cmd.Challenge())

    def choose_color(self, seat, color):
        self.do(seat, cmd.ChooseColor(Color(color)))

    def call_uno(self, seat):
        self.do(seat, cmd.CallUno())

    def catch(self, seat, target):
        self.do(seat, cmd.Catch(target))

    def resign(self, seat):
        self.do(seat, cmd.Resign())

    def time_out(self):
        self.server(cmd.TimeOut())

    def call_time(self):
        self.server(cmd.CallTime())

    def wait(self, seconds):
        self._referee.wait(seconds)
