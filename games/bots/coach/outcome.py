"""The table just after a move, as far as its player can be sure of it."""

from functools import cached_property

from games.bots.memory import HIDDEN
from games.bots.model.moves import CHOOSE_COLOR, COLOR_OF, COLORS, DRAW, POINTS_OF, Move
from games.bots.model.playing import apply
from games.bots.model.round import Round
from games.bots.model.rulebook import DRAW_FOUR, TRADE
from games.bots.reading import NEARLY_OUT
from games.engine.cards import Card

# The search for a run grows with every order of the cards.
_LONGEST_RUN = 7


class Outcome:
    """``after`` is ``before`` with the card played or the color named. Other moves leave nothing sure."""

    def __init__(self, before: Round, move: Move) -> None:
        self.before, self.move, self.seat, self.book = before, move, before.viewer, before.book
        self.card = move[0] if move[0] in COLOR_OF else None
        self.sets_color = self.card is not None or move[0] == CHOOSE_COLOR
        self.after = before.copy()
        if self.sets_color:
            self.after.pile = [HIDDEN] * len(self.book.deck)
            apply(self.after, self.seat, move)
        self.size = len(self.after.hands[self.seat])
        self.trades = self.book.kinds.get(move[0]) == TRADE and not self.wins

    @property
    def wins(self) -> bool:
        return self.after.winner == self.seat

    @property
    def kept(self) -> list[Card]:
        """The cards that the player is sure still to hold."""
        return [] if self.trades else self.after.hands[self.seat]

    @property
    def traded_up(self) -> int:
        """How many more cards a trade brings than it gives away."""
        return self.size - (len(self.before.hands[self.seat]) - 1) if self.trades else 0

    @property
    def points(self) -> int:
        return POINTS_OF.get(self.move[0], 0)

    @property
    def bluffs(self) -> bool:
        challengeable = (
            self.book.kinds.get(self.move[0]) == DRAW_FOUR and self.book.rules.draw_four == "challenge"
        )
        return challengeable and self.before.holds_color(self.seat, self.before.color)

    @cached_property
    def unanswered(self) -> Round:
        """``after``, once any penalty that the card leaves pending has been taken."""
        table = self.after.copy()
        if self.card and table.penalty:
            apply(table, table.turn, DRAW)
        return table

    def makes_draw(self, other: int) -> bool:
        return not self.trades and len(self.unanswered.hands[other]) > len(self.before.hands[other])

    @property
    def makes_partner_draw(self) -> bool:
        return any(map(self.makes_draw, self.book.sides[self.seat]))

    @property
    def hinders_short_hand(self) -> bool:
        was_next = self.before.after(self.seat)
        return self.card is not None and any(
            self.makes_draw(rival) or rival == was_next != self.after.turn
            for rival in self.book.rivals[self.seat]
            if len(self.before.hands[rival]) <= NEARLY_OUT
        )

    @property
    def goes_again(self) -> bool:
        return self.card is not None and bool(self._follow_ups(self.after))

    @property
    def can_go_out(self) -> bool:
        if self.wins:
            return True
        if self.card is None or self.size >= _LONGEST_RUN:
            return False
        return any(Outcome(self.unanswered, move).can_go_out for move in self._follow_ups(self.unanswered))

    def _follow_ups(self, table: Round) -> list[Move]:
        return [move for move in table.moves() if move[0] in COLOR_OF] if table.turn == self.seat else []

    @property
    def finds_gap(self) -> bool:
        """Whether a rival moves next, on a color that most of their hand is known not to be."""
        table = self.after
        if self.card is None or self.trades or table.penalty or table.turn not in self.book.rivals[self.seat]:
            return False
        return table.tells.room[table.turn][table.color] < len(table.hands[table.turn]) / 2

    def count(self, color: int) -> int:
        return sum(COLOR_OF[card] == color for card in self.kept)

    @property
    def in_color(self) -> int:
        """How many of the kept cards are of the color that the move leaves."""
        return self.count(self.after.color)

    @property
    def leaves_commonest_color(self) -> bool:
        return self.in_color == max(map(self.count, COLORS))
