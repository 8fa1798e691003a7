"""A view as numbers. All else that goes into them is the cards that everyone saw played."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from msgspec.structs import astuple

from games.engine import event_views
from games.engine import events as ev
from games.engine.commands import Move
from games.engine.options import Rules
from games.engine.state import NO_PROGRESS, Progress
from games.engine.views import View
from wildcall.kit.actions import Actions, cards_of

Observation: TypeAlias = dict[str, np.ndarray]

MOST = 2**15 - 1
# The events of the log whose views `follow` makes anything of.
FOLLOWED = frozenset({ev.CardPlayed, ev.CardTurnedUp, ev.RowMatched, ev.RoundDealt, ev.PileShuffled})


class Observer:
    """Follows one table. Trained policies depend on the order of ``parts``, so it must not change."""

    def __init__(self, rules: Rules, seats: int) -> None:
        box = rules.box
        self.cards = cards_of(box)
        self.colors = [color for of_side in box.colors.values() for color in of_side]
        self.actions = [Actions(rules, seats, seat) for seat in range(seats)]
        cards = len(self.cards)
        sizes = {
            **dict.fromkeys(["hand", "table", "drawn", "played"], cards),
            "color": len(self.colors) if box.layout == "pile" else 0,
            **dict.fromkeys(["hand_sizes", "scores", "turn"], seats),
            **dict.fromkeys(["draw_count", "penalty", "round", "reversed"], 1),
            "progress": len(Progress.__struct_fields__),
            "dark": int(box.is_two_sided),
            "backs": cards * (seats - 1) * box.is_two_sided,
            "draw_back": cards * box.is_two_sided,
        }
        at = self._at = dict(zip(sizes, accumulate(sizes.values(), initial=0), strict=False))
        self.parts = {name: slice(at[name], at[name] + size) for name, size in sizes.items() if size}
        self.size = sum(sizes.values())
        self._numbers = {
            name: number for each in (self.cards, self.colors) for number, name in enumerate(each)
        }
        self._forget()

    def follow(self, events: Iterable[event_views.EventView]) -> None:
        for event in events:
            match event:
                case ev.CardPlayed() | ev.CardTurnedUp():
                    self._count(self._remembered, "played", [event.card])
                case ev.RowMatched():
                    self._count(self._remembered, "played", [event.card, *event.cards])
                case event_views.RoundDealt() | event_views.PileShuffled():
                    self._forget()

    def observe(self, view: View, legal: Sequence[Move]) -> Observation:
        assert view.seat is not None
        may_wait = bool(legal) and view.seat != view.turn
        return {
            "observation": np.frombuffer(self._numbers_of(view, view.seat), np.int16),
            "action_mask": np.frombuffer(self.actions[view.seat].mask(legal, may_wait=may_wait), np.int8),
        }

    def _numbers_of(self, view: View, seat: int) -> "array[int]":
        # Writing to NumPy's arrays one number at a time would take several times as long.
        numbers, at, seats = self._remembered[:], self._at, len(view.hand_sizes)
        self._count(numbers, "hand", view.hand)
        self._count(numbers, "table", [view.top] if view.top else view.row)
        if view.drawn:
            numbers[at["drawn"] + self._numbers[view.drawn]] = 1
        if view.color:
            numbers[at["color"] + self._numbers[view.color]] = 1
        for other in range(seats):
            place = (other - seat) % seats
            numbers[at["hand_sizes"] + place] = view.hand_sizes[other]
            numbers[at["scores"] + place] = min(view.scores[other], MOST)
        if view.turn is not None:
            numbers[at["turn"] + (view.turn - seat) % seats] = 1
        numbers[at["draw_count"]] = view.draw_count
        numbers[at["penalty"]] = view.penalty
        numbers[at["round"]] = view.round
        numbers[at["reversed"]] = view.direction < 0
        if view.progress is not NO_PROGRESS:
            numbers[self.parts["progress"]] = array("h", astuple(view.progress))
        if view.backs:
            numbers[at["dark"]] = view.side == "dark"
            self._count(numbers, "draw_back", [view.draw_back] if view.draw_back else [])
            for place in range(1, seats):
                self._count(numbers, "backs", view.backs[(seat + place) % seats], row=place - 1)
        return numbers

    def _count(self, numbers: "array[int]", part: str, cards: Iterable[str], row: int = 0) -> None:
        start, of_card = self._at[part] + row * len(self.cards), self._numbers
        for card in cards:
            numbers[start + of_card[card]] += 1

    def _forget(self) -> None:
        self._remembered = array("h", bytes(2 * self.size))
