"""Numbering the moves of a table. Trained policies depend on this order, so it must not change."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, product

import msgspec

from games.engine.cards import in_order
from games.engine.commands import Challenge, ChooseColor, Draw, MatchRow, Move, Pass, Place, Play, TurnMove
from games.engine.dos.row import adds_up
from games.engine.edition import Edition
from games.engine.options import Rules
from games.engine.shedding.effects import AIMED
from games.engine.turns import with_call
from games.own_bots.cases import Json

# Letting a chance to jump in go by.
WAIT = 0


class Actions:
    """Those of one seat. A number aims at the same place along from whichever seat takes it."""

    def __init__(self, rules: Rules, seats: int, seat: int) -> None:
        others = [(seat + step) % seats for step in range(1, seats)]
        box = rules.box
        listed = list(_at_a_row(box) if box.layout == "row" else _at_a_pile(rules, others))
        self.moves: list[TurnMove | None] = [None, *listed]
        self.with_calls = [move and with_call(rules, move) for move in self.moves]
        self._numbers: dict[Move, int] = {move: number for number, move in enumerate(listed, start=1)}

    def mask(self, legal: Iterable[Move], *, may_wait: bool) -> bytearray:
        mask = bytearray(len(self.moves))
        mask[WAIT] = may_wait
        for move in legal:
            mask[self._numbers[move]] = 1
        return mask


def as_json(move: TurnMove | None) -> Json | None:
    """Not ``to_builtins``, whose tuples would not equal the API's lists."""
    command: Json | None = msgspec.json.decode(msgspec.json.encode(move))
    return command


def cards_of(box: Edition) -> list[str]:
    """The faces that are in its deck, on either side."""
    return list(in_order({card for deck in box.decks.values() for card in deck}))


def _at_a_pile(rules: Rules, others: list[int]) -> Iterator[TurnMove]:
    box = rules.box
    colors = [color for of_side in box.colors.values() for color in of_side]
    yield from (Draw(), Pass(), Challenge())
    yield from map(ChooseColor, colors)
    for card in cards_of(box):
        face = box.printed[card]
        # A last card that would swap hands is aimed at nobody.
        targets = [None, *others] if face.effect in AIMED else [None]
        for color, target in product(colors if face.names_color else [None], targets):
            yield Play(card, color, target)
        if rules.multi_play and face.numbers:
            yield Play(card, more=True)


def _at_a_row(box: Edition) -> Iterator[TurnMove]:
    cards = cards_of(box)
    yield from (Draw(), Pass())
    yield from map(Place, cards)
    choices = [*combinations_with_replacement(cards, 1), *combinations_with_replacement(cards, 2)]
    for card, choice in product(cards, choices):
        if adds_up(box.printed[card], [box.printed[each] for each in choice]):
            yield MatchRow(card, choice)
