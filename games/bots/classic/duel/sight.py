"""The network's inputs: the table as a move would leave it. Of the rival's hand it reads only the size."""

from bisect import bisect_left
from collections import Counter
from enum import IntEnum
from itertools import accumulate

from games.bots.classic.judgement.foresight import LONGEST_RUN, runs_out
from games.bots.classic.judgement.layout import buckets
from games.bots.classic.model.cards import FACES
from games.bots.classic.model.moves import (
    CHALLENGE,
    CHOOSE_COLOR,
    COLOR_OF,
    COLORS,
    DRAW,
    NO_COLOR,
    PASS,
    Move,
)
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import (
    DRAW_FOUR,
    DRAW_TWO,
    MATCHING,
    NUMBER,
    NUMBERS,
    REVERSE,
    SAME_SYMBOL,
    SKIP,
    WILD,
)
from games.engine.cards import Card


class Sequel(IntEnum):
    """What follows a move."""

    RIVALS_TURN, OWN_TURN, HONEST_FOUR, BLUFF, DRAWS, PASSES, ACCEPTS, CHALLENGES = range(8)


# Each input is one of so many values, of which the last also stands for any higher one.
_OF_THE_TABLE = {
    "sequel": len(Sequel),
    "carelessness": 7,
    "size": 13,
    "rivals_size": 13,
    "numbers": 10,
    "skips": 6,  # and reverses
    "draw_twos": 4,
    "wilds": 4,
    "draw_fours": 4,
    "fitting_numbers": 4,
    "fitting_actions": 3,
    "fitting_by_symbol": 3,
    "numbers_in_two_colors": 6,
    "actions_in_two_colors": 4,
    "way_out": 7,
    "unseen_of_the_symbol": 7,
    "unseen_wilds": 5,
    "unseen_draw_fours": 5,
    "unseen_pairs_of_draw_twos": 5,
    "unseen_sixteens": 6,
    "top": 3,
    "room_to_bluff": 6,
}
_OF_A_COLOR = {"numbers": 5, "skips": 4, "draw_twos": 3, "rivals_room": 6, "switch": 5, "unseen_share": 7}
_WIDTHS = [*_OF_THE_TABLE.values(), *list(_OF_A_COLOR.values()) * len(COLORS)]
*_STARTS, INPUTS = accumulate(_WIDTHS, initial=0)

_CARELESSNESS = (-1, 0, 0.5, 1, 2, 4)  # log odds
_SIZE = buckets(0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15)
_ROOM = buckets(0, 1, 2, 4)
_ANY_ROOM = 5
_GOES_OUT_NOW = 6
_PENALTIES = {DRAW_TWO: 2, DRAW_FOUR: 4}
_ANY_WILD = "W"


class Sight:
    """The side of the seat on turn, summed up once for all its moves. ``table`` needs its whole discard."""

    def __init__(self, table: Round, carelessness: float) -> None:
        self.table, self.kinds, self.rival = table, table.book.kinds, table.after(table.turn)
        self.hand, self.rivals_size = table.hands[table.turn], len(table.hands[self.rival])
        self.carelessness = bisect_left(_CARELESSNESS, carelessness)
        self.unseen = Counter(table.book.deck) - Counter(self.hand + table.discard)
        self.unseen_kinds = Counter(map(self.kinds.__getitem__, self.unseen.elements()))
        colors = Counter(map(COLOR_OF.__getitem__, self.unseen.elements()))
        colored = max(colors.total() - colors[NO_COLOR], 1)
        # In 28ths, from a little over half of an even share.
        self.unseen_shares = [max(28 * colors[color] // colored - 4, 0) for color in COLORS]

    def inputs(self, move: Move) -> list[int]:
        """The indices of those that are on."""
        table, unseen_kinds, sequel = self.table, self.unseen_kinds, self._sequel(move)
        hand, top, penalty = self.hand[:], table.discard[-1], 0
        color = table.color if move[1] == NO_COLOR else move[1]
        if move[0] in FACES:
            top, penalty = move[0], _PENALTIES.get(self.kinds[move[0]], 0)
            hand.remove(top)
        values = [
            sequel,
            self.carelessness,
            _SIZE[len(hand)],
            _SIZE[self.rivals_size + penalty],
            *self._of_hand(hand, top, color),
            sum(map(self.unseen.__getitem__, SAME_SYMBOL[top])),
            unseen_kinds[WILD],
            unseen_kinds[DRAW_FOUR],
            unseen_kinds[DRAW_TWO] // 2,
            unseen_kinds.total() // 16,
            (top not in NUMBERS) + (COLOR_OF[top] == NO_COLOR),
            1 + self._room_to_bluff() if sequel == Sequel.CHALLENGES else 0,
            *self._of_colors(hand, color, penalty),
        ]
        return [
            start + min(value, width - 1)
            for start, value, width in zip(_STARTS, values, _WIDTHS, strict=True)
        ]

    def _sequel(self, move: Move) -> Sequel:
        table, card = self.table, move[0]
        if move is DRAW:
            return Sequel.ACCEPTS if table.penalty else Sequel.DRAWS
        if move is PASS or move is CHALLENGE:
            return Sequel.PASSES if move is PASS else Sequel.CHALLENGES
        if self.kinds.get(card) == DRAW_FOUR:
            return Sequel.BLUFF if table.holds_color(table.turn, table.color) else Sequel.HONEST_FOUR
        return (
            Sequel.OWN_TURN if card == CHOOSE_COLOR or card in table.book.going_again else Sequel.RIVALS_TURN
        )

    def _of_hand(self, hand: list[Card], top: Card, color: int) -> list[int]:
        kinds = Counter(map(self.kinds.__getitem__, hand))
        faces = {card for card in hand if COLOR_OF[card] != NO_COLOR}
        fitting = faces & MATCHING[top][color]
        bridges = {card for card in faces if not SAME_SYMBOL[card].isdisjoint(faces)}
        return [
            kinds[NUMBER],
            kinds[SKIP] + kinds[REVERSE],
            kinds[DRAW_TWO],
            kinds[WILD],
            kinds[DRAW_FOUR],
            len(fitting & NUMBERS),
            len(fitting - NUMBERS),
            len(faces & SAME_SYMBOL[top]),
            len({FACES[card].symbol for card in bridges & NUMBERS}),
            len({FACES[card].symbol for card in bridges - NUMBERS}),
            self._way_out(hand, top, color) if kinds[NUMBER] < 2 and len(hand) <= LONGEST_RUN else 0,
        ]

    def _way_out(self, hand: list[Card], top: Card, color: int) -> int:
        """Whether the hand can be played in one run now, or else on how many colors it could."""
        going_again = self.table.book.going_again
        if runs_out(hand, top, color, going_again):
            return _GOES_OUT_NOW
        return 1 + sum(runs_out(hand, _ANY_WILD, each, going_again) for each in COLORS)

    def _room_to_bluff(self) -> int:
        size, color = self.rivals_size, self.table.suspect_color
        return _ROOM[size if color == NO_COLOR else min(size, self.table.tells.room[self.rival][color])]

    def _of_colors(self, hand: list[Card], in_force: int, penalty: int) -> list[int]:
        """The color in force first, and then the longest, so that no color has weights of its own."""
        held, tells = Counter((COLOR_OF[card], self.kinds[card]) for card in hand), self.table.tells
        left, chosen, by_wild = tells.switches[self.rival]
        rows = []
        for color in COLORS:
            cards = held[color, NUMBER], held[color, SKIP] + held[color, REVERSE], held[color, DRAW_TWO]
            room = tells.room[self.rival][color]
            row = (
                *cards,
                _ROOM[room + penalty] if room < self.rivals_size else _ANY_ROOM,
                1 + by_wild if color == chosen else 3 + by_wild if color == left else 0,
                self.unseen_shares[color],
            )
            rows.append((color == in_force, sum(cards), row))
        return [value for _, _, row in sorted(rows, reverse=True) for value in row]
