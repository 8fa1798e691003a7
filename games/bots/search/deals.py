"""Dealing the faces that a seat cannot see, in ways that fit what it has seen."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from games.bots.search.beliefs import Beliefs
from games.engine.cards import Card
from games.engine.event_views import EventView
from games.engine.views import View

_TRIES = 8
# A shuffle costs as much as a rollout, so between shuffles the pile is only cut.
_DEALS_PER_SHUFFLE = 4
_BLUFF_RATE_IF_UNKNOWN = 0.25


class Deal(NamedTuple):
    """Faces of the side in play."""

    hands: list[list[Card]]
    draw_pile: list[Card]
    discard: list[Card]


class Dealer:
    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        assert view.seat is not None
        beliefs, side = Beliefs(view.rules, len(view.hand_sizes), view.seat, history), view.side or "light"
        self.view, self.memory, self.rng, self.dealt = view, beliefs.memory, rng, 0
        self.discard = [faces.get(side) for faces in beliefs.memory.discard]
        if view.top:
            self.discard[-1:] = [view.top]
        seen = Counter([*view.hand, *view.row, *filter(None, self.discard)])
        self.unseen = list((Counter(view.rules.box.decks[side]) - seen).elements())
        self.order = list(range(len(self.unseen)))
        others = ((seat, size) for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
        hidden = [(seat, guess) for seat, size in others for guess in beliefs.guesses(seat, size)]
        # The surest guesses take their cards first.
        hidden.sort(key=lambda each: -max(each[1].values()))
        # For each hidden card: its seat, and the running total of its odds over the unseen cards.
        self.slots = [(seat, list(accumulate(map(guess.__getitem__, self.unseen)))) for seat, guess in hidden]

    def deal(self) -> Deal:
        view, unseen, random = self.view, self.unseen, self.rng.random
        hands = [list(view.hand) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]
        order, taken = self._cut(), set[int]()
        for seat, odds in self.slots:
            for _ in range(_TRIES):
                place = bisect(odds, random() * odds[-1], hi=len(odds) - 1)
                if place not in taken:
                    break
            else:
                place = next(place for place in order if place not in taken)
            taken.add(place)
            hands[seat].append(unseen[place])
        rest = [unseen[place] for place in order if place not in taken]
        draw_pile, spare = rest[: view.draw_count], rest[view.draw_count :]
        # What is left over was discarded unseen: face down, on its other side, or in a gap in the history.
        discard = [card or spare.pop() for card in self.discard]
        return Deal(hands, draw_pile, spare + discard)

    def is_bluff(self, hand: list[Card]) -> bool:
        """Whether the card behind the pending penalty was a bluff, if its player is left with ``hand``."""
        if self.memory.color_before is None:
            return self.rng.random() < _BLUFF_RATE_IF_UNKNOWN
        return any(self.memory.box.printed[card].color == self.memory.color_before for card in hand)

    def _cut(self) -> list[int]:
        if self.dealt % _DEALS_PER_SHUFFLE == 0:
            self.rng.shuffle(self.order)
        self.dealt += 1
        cut = self.rng.randrange(len(self.order) or 1)
        return self.order[cut:] + self.order[:cut]
