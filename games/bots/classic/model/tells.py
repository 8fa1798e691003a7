"""What the whole table has seen of each seat's colors."""

from games.bots.classic.model.moves import COLOR_OF, NO_COLOR
from games.engine.cards import Card

ANY_NUMBER = 999
_NO_SWITCH = (NO_COLOR, NO_COLOR, False)


class Tells:
    __slots__ = ("room", "spent", "switches")

    def __init__(self, seats: int) -> None:
        # room[seat][color]: the most cards of a color that a seat can hold, if it drew for want of one.
        self.room = [[ANY_NUMBER] * 4] * seats
        # Each seat's latest change of color: from, to, and whether by a wild.
        self.switches = [_NO_SWITCH] * seats
        # The discards of each color, and then the wilds.
        self.spent = [0] * 5

    def copy(self) -> "Tells":
        # Rows of `room` are replaced and never changed, so copies share them.
        twin = Tells.__new__(Tells)
        twin.room, twin.switches, twin.spent = self.room[:], self.switches[:], self.spent[:]
        return twin

    def drew(self, seat: int, count: int, lacking: int = NO_COLOR) -> None:
        red, yellow, green, blue = self.room[seat]
        room = self.room[seat] = [red + count, yellow + count, green + count, blue + count]
        if lacking != NO_COLOR:
            room[lacking] = 0
            self.switches[seat] = _NO_SWITCH

    def played(self, seat: int, card: Card, before: int, after: int) -> None:
        color = COLOR_OF[card]
        self.spent[color] += 1
        if color == NO_COLOR:
            self.switches[seat] = (before, after, True)
            return
        if before != after:
            self.switches[seat] = (before, after, False)
        # Anything near `ANY_NUMBER` means that nothing is known, and needs no counting down.
        if 0 < self.room[seat][color] < ANY_NUMBER // 2:
            room = self.room[seat] = self.room[seat][:]
            room[color] -= 1

    def challenged(self, seat: int) -> None:
        """It says nothing of colors, but ``Habits`` notes it."""

    def hands_moved(self, givers: list[int] | None) -> None:
        """``givers`` names the seat that each hand came from, or is None after a shuffle."""
        seats = len(self.room)
        self.room = [self.room[giver] for giver in givers] if givers else [[ANY_NUMBER] * 4] * seats
        self.switches = [self.switches[giver] for giver in givers] if givers else [_NO_SWITCH] * seats

    def pile_shuffled(self) -> None:
        self.spent = [0] * 5
