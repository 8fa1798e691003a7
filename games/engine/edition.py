"""An edition is a declaration: its cards, the options that it takes, and a few traits of its table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any, Literal

from games.engine.cards import SUITS, Card, Cards, Color, Face, Side
from games.engine.words import gettext_noop

MIN_SEATS = 2
MAX_SEATS = 10


@dataclass(frozen=True, eq=False, kw_only=True)
class Edition:
    slug: str
    name: str
    summary: str
    # Each side's faces, in the order that every shuffle starts from. Released orders must not change.
    sides: Mapping[Side, Sequence[Face]]
    max_seats: int = MAX_SEATS

    # Options that a table may set, beside those that every edition takes.
    options: tuple[str, ...] = ()
    choices: Mapping[str, Sequence[Any]] = field(default_factory=dict)  # where not every value is taken
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where they are not the classic ones
    always: Mapping[str, Any] = field(default_factory=dict)  # options that are part of this game

    # Cards go one at a time onto a pile, or are matched against a row.
    layout: Literal["pile", "row"] = "pile"
    # The card turned up acts on the first player, does nothing, or is covered until a number shows.
    opening: Literal["acts", "inert", "number"] = "acts"
    call: str = gettext_noop("UNO")
    call_at: int = 1  # cards left
    launcher: tuple[int, ...] = ()  # its equally likely shots, in cards
    stacks_upward: bool = False  # any penalty card answers one that is worth no more
    hand_limit: int | None = None  # a seat that holds this many is out
    knockout_points: int = 0

    @cached_property
    def is_two_sided(self) -> bool:
        return len(self.sides) == 2

    @cached_property
    def colors(self) -> dict[Side, tuple[Color, ...]]:
        return {
            side: tuple(dict.fromkeys(face.color for face in faces if face.color))
            for side, faces in self.sides.items()
        }

    @cached_property
    def has_suits(self) -> bool:
        return not SUITS.isdisjoint(self.colors["light"])

    @cached_property
    def decks(self) -> dict[Side, Cards]:
        return {
            side: tuple(face.card for face in faces for _ in range(face.copies))
            for side, faces in self.sides.items()
        }

    @cached_property
    def printed(self) -> dict[Card, Face]:
        """The faces of every side, by how they are written."""
        return {face.card: face for faces in self.sides.values() for face in faces}

    @cached_property
    def whole_cards(self) -> dict[Card, tuple[Face, ...]]:
        """Every card that can exist, with its face on each side."""
        return {"/".join(face.card for face in faces): faces for faces in product(*self.sides.values())}

    @cached_property
    def faces(self) -> dict[Side, dict[Card, Face]]:
        """For each side, what a card shows there. It may be written whole, or as that face alone."""
        return {
            side: {face.card: face for face in faces}
            | {card: both[index] for card, both in self.whole_cards.items()}
            for index, (side, faces) in enumerate(self.sides.items())
        }

    @cached_property
    def penalties(self) -> dict[str, Face]:
        """A face for each kind of penalty."""
        return {face.penalty_kind: face for face in self.printed.values() if face.penalty_kind}
