"""Dealing the cards that a seat cannot see, in ways that fit what it has seen."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from games.bots.memory import known_table
from games.bots.model.moves import NO_COLOR, NOBODY
from games.bots.model.round import Round
from games.bots.search.beliefs import guesses
from games.engine.event_views import EventView
from games.engine.views import View

_TRIES = 8
# A shuffle costs as much as a rollout, so between shuffles the pile is only cut.
_DEALS_PER_SHUFFLE = 4
_BLUFF_RATE_IF_UNKNOWN = 0.25


class Worlds:
    def __init__(self, view: View, history: Sequence[EventView], rng: Random) -> None:
        self.known = known = known_table(view, history, rng)
        self.rng, self.draw_count, self.dealt = rng, view.draw_count, 0
        self.unseen = list((Counter(known.book.deck) - Counter([*view.hand, *known.discard])).elements())
        self.order = list(range(len(self.unseen)))
        hidden = [
            (seat, guess)
            for seat, hand in enumerate(guesses(known.book, known.viewer, view.hand_sizes, history))
            for guess in hand
        ]
        # The surest guesses take their cards first.
        hidden.sort(key=lambda each: -max(each[1].values()))
        # For each hidden card: its seat, and the running total of its odds over the unseen cards.
        self.slots = [(seat, list(accumulate(map(guess.__getitem__, self.unseen)))) for seat, guess in hidden]

    def imagine(self) -> Round:
        table, unseen, random = self.known.copy(), self.unseen, self.rng.random
        table.hands = [hand if seat == table.viewer else [] for seat, hand in enumerate(table.hands)]
        order, taken = self._cut(), set[int]()
        for seat, odds in self.slots:
            for _ in range(_TRIES):
                place = bisect(odds, random() * odds[-1], hi=len(odds) - 1)
                if place not in taken:
                    break
            else:
                place = next(place for place in order if place not in taken)
            taken.add(place)
            table.hands[seat].append(unseen[place])
        rest = [unseen[place] for place in order if place not in taken]
        # With a gap in the history, some unseen cards are discards.
        table.pile, table.discard = rest[: self.draw_count], rest[self.draw_count :] + table.discard
        if table.suspect != NOBODY:
            table.bluff = (
                random() < _BLUFF_RATE_IF_UNKNOWN
                if table.suspect_color == NO_COLOR
                else table.holds_color(table.suspect, table.suspect_color)
            )
        return table

    def _cut(self) -> list[int]:
        if self.dealt % _DEALS_PER_SHUFFLE == 0:
            self.rng.shuffle(self.order)
        self.dealt += 1
        cut = self.rng.randrange(len(self.order))
        return self.order[cut:] + self.order[:cut]
