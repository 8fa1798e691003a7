"""One seat's side of a table. It reads no hidden face, so an imagined player cannot peek."""

from collections import Counter
from typing import TypeAlias

from games.bots.general.table import Table

# How much of each feature a move or a hand has. Its worth is their sum, each times its weight.
Features: TypeAlias = dict[str, float]


class Position:
    def __init__(self, table: Table, seat: int) -> None:
        self.state, self.memory = state, _ = table
        self.seat, self.faces = seat, state.faces
        self.hand = [self.faces[card] for card in state.hands[seat]]
        self.colors = Counter([face.color for face in self.hand if not face.wild])
        self.sizes = list(map(len, state.hands))
        self.seats_in = len(state.hands) - len(state.out)
        self.rivals = [other for other in state.seats_in if other not in state.team_of(seat)]
        # From near 0 to 1, when a rival holds one card.
        self.threat = 1 / min(self.sizes[rival] for rival in self.rivals)

    def nearness(self, seat: int) -> float:
        """How near a rival is to going out, up to 1. A partner's counts against."""
        return 0 if seat == self.seat else (1 if seat in self.rivals else -1) / self.sizes[seat]

    def in_context(self, name: str, amount: float = 1) -> Features:
        """A feature whose worth depends on how near the seat and its rivals are to going out."""
        return {
            name: amount,
            f"{name}*threat": amount * self.threat,
            f"{name}*short": amount / len(self.hand),
        }
