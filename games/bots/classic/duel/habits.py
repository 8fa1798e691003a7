"""The signs by which a seat that plays any card it can is told from one that thinks."""

from games.bots.classic.judgement.layout import ROUGH_SIZE, Layout
from games.bots.classic.model.moves import COLOR_OF, NO_COLOR, NOBODY
from games.bots.classic.model.rulebook import Rulebook
from games.bots.classic.model.tells import Tells
from games.engine.cards import Card

# A number in the color in force, one in another, a Skip or Reverse, a Draw Two, a Wild, a Wild Draw Four.
_PLAYS = 6
# By the rulebook's kinds.
_PLAY_OF_KIND = (0, 2, 2, 3, 4, 5)

# Their weights add up to the log odds that the seat is careless. Two go by its rough size.
SIGNS = Layout()
CHALLENGED, HELD_BACK = SIGNS.table("cunning", 2)
DREW = SIGNS.table("drew", 6)
PLAYED_WHAT_IT_DREW = SIGNS.table("played_what_it_drew", _PLAYS)
PLAYED = SIGNS.table("played", _PLAYS, 6)


class Habits(Tells):
    """Keeps each seat's signs as well. A copy does not, so playing ahead pays nothing for them."""

    def __init__(self, book: Rulebook) -> None:
        super().__init__(book.seats)
        self.signs: list[list[int]] = [[] for _ in range(book.seats)]
        self._kinds = book.kinds
        self._sizes = [book.rules.hand_size] * book.seats
        self._just_drew = NOBODY

    def drew(self, seat: int, count: int, lacking: int = NO_COLOR) -> None:
        if lacking != NO_COLOR:
            self.signs[seat].append(DREW[ROUGH_SIZE[self._sizes[seat]]])
        self._just_drew = NOBODY if lacking == NO_COLOR else seat
        self._sizes[seat] += count
        super().drew(seat, count, lacking)

    def played(self, seat: int, card: Card, before: int, after: int) -> None:
        color = COLOR_OF[card]
        play = _PLAY_OF_KIND[self._kinds[card]] or int(color != before)
        if seat == self._just_drew:
            sign = PLAYED_WHAT_IT_DREW[play]
        elif color != NO_COLOR and self.room[seat][color] == 0:
            sign = HELD_BACK
        else:
            sign = PLAYED[play][ROUGH_SIZE[self._sizes[seat]]]
        self.signs[seat].append(sign)
        self._just_drew = NOBODY
        # A history may begin in the middle of a round.
        self._sizes[seat] = max(self._sizes[seat] - 1, 0)
        super().played(seat, card, before, after)

    def challenged(self, seat: int) -> None:
        self.signs[seat].append(CHALLENGED)
