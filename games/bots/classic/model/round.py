"""The cards and the turn of one round, and the moves that they allow. Everyone always calls UNO."""

from random import Random

from games.bots.classic.model.moves import (
    CHALLENGE,
    CHOOSE_COLOR,
    COLOR_OF,
    COLORS,
    DRAW,
    NO_COLOR,
    NOBODY,
    PASS,
    Move,
)
from games.bots.classic.model.rulebook import MATCHING, NUMBERS, TRADE, Rulebook
from games.bots.classic.model.tells import Tells
from games.engine.cards import Card
from games.engine.editions.classic import WILD_DRAW_FOUR


class Round:
    def __init__(
        self, book: Rulebook, hands: list[list[Card]], discard: list[Card], tells: Tells, rng: Random
    ) -> None:
        self.book = book
        self.hands = hands
        self.discard = discard
        self.tells = tells
        self.rng = rng
        self.pile: list[Card] = []
        self.color = NO_COLOR
        self.direction = 1
        self.dealer = 0
        self.turn = 0
        self.drawn: Card | None = None
        self.empty_draws = 0  # in a row; one for each seat blocks the round
        self.penalty = 0
        self.penalty_is_four = False
        self.suspect = NOBODY  # the seat that may be challenged
        self.suspect_color = NO_COLOR  # in force when the suspect played
        self.bluff = False
        self.winner = NOBODY
        # This seat draws from the far end of the pile, so that rival lines of play give it the same luck.
        self.viewer = NOBODY

    def copy(self) -> "Round":
        twin = Round(
            self.book, [hand[:] for hand in self.hands], self.discard[:], self.tells.copy(), self.rng
        )
        twin.pile, twin.color, twin.direction = self.pile[:], self.color, self.direction
        twin.dealer, twin.turn, twin.drawn = self.dealer, self.turn, self.drawn
        twin.empty_draws, twin.winner, twin.viewer = self.empty_draws, self.winner, self.viewer
        twin.penalty, twin.penalty_is_four = self.penalty, self.penalty_is_four
        twin.suspect, twin.suspect_color, twin.bluff = self.suspect, self.suspect_color, self.bluff
        return twin

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps * self.direction) % len(self.hands)

    def holds_color(self, seat: int, color: int) -> bool:
        return color != NO_COLOR and color in map(COLOR_OF.__getitem__, self.hands[seat])

    def playable(self, seat: int) -> frozenset[Card]:
        """The cards that ``seat`` could play on its turn, whether or not it holds them."""
        if self.penalty:
            cards = self.book.answers[self.penalty_is_four][self.color]
        else:
            cards = MATCHING[self.discard[-1]][self.color]
        if self.book.rules.draw_four == "strict" and self.holds_color(seat, self.color):
            return cards - {WILD_DRAW_FOUR}
        return cards

    def moves(self) -> list[Move]:
        """The legal moves of the seat on turn."""
        if self.color == NO_COLOR:
            return [(CHOOSE_COLOR, color, NOBODY) for color in COLORS]
        seat, book = self.turn, self.book
        playable = self.playable(seat)
        moves: list[Move] = []
        for card in (self.drawn,) if self.drawn else self.hands[seat]:
            if card in playable:
                plays = self._aimed_plays(seat, card) if card in book.aimed else book.plays[card]
                if plays[0] not in moves:
                    moves += plays
        if self.penalty:
            moves += [DRAW] if self.suspect == NOBODY else [DRAW, CHALLENGE]
        elif not (moves and book.rules.force_play):
            moves.append(PASS if self.drawn else DRAW)
        return moves

    def jumps(self, seat: int) -> list[Move]:
        """The legal moves of a seat that is not on turn."""
        top = self.discard[-1]
        if not (self.book.rules.jump_in and top in NUMBERS and top in self.hands[seat]):
            return []
        return self._aimed_plays(seat, top) if top in self.book.aimed else self.book.plays[top]

    def _aimed_plays(self, seat: int, card: Card) -> list[Move]:
        plays = self.book.plays[card]
        if len(self.hands[seat]) == 1 and self.book.kinds[card] == TRADE:
            return plays
        others = [other for other in range(len(self.hands)) if other != seat]
        return [(card, color, other) for _, color, _ in plays for other in others]
