"""Cards, written as a color's initial and a symbol (``R7``, ``GS``), or as a wild (``W4``).

A card that is printed on both sides is written with both faces, light first: ``R1/P3``.
"""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]
Side: TypeAlias = Literal["light", "dark"]


class Color(StrEnum):
    """Suits count as colors."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
    PURPLE = "purple"
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


SUITS = frozenset({Color.SPADES, Color.HEARTS, Color.DIAMONDS, Color.CLUBS})
INITIALS = dict(zip(Color, "RYGBPTOVSHDC", strict=True))


class Effect(StrEnum):
    """What a card does. Where there is a launcher, each card to be drawn is a press of it."""

    NONE = "none"
    SKIP = "skip"
    SKIP_EVERYONE = "skip_everyone"
    REVERSE = "reverse"
    PENALTY = "penalty"
    REVERSE_PENALTY = "reverse_penalty"
    DRAW_COLOR = "draw_color"
    PASS_PENALTY = "pass_penalty"
    RETURN_PENALTY = "return_penalty"
    TARGET_DRAWS = "target_draws"
    EVERYONE_DRAWS = "everyone_draws"
    ROULETTE = "roulette"
    SWAP_HANDS = "swap_hands"
    ROTATE_HANDS = "rotate_hands"
    SHUFFLE_HANDS = "shuffle_hands"
    DISCARD_ALL = "discard_all"
    FLIP = "flip"


class Face(Struct, frozen=True):
    """What is printed on one side of a card, and what that means in its edition."""

    symbol: str
    name: str  # of the symbol, in English
    points: int
    copies: int  # in the deck
    effect: Effect = Effect.NONE
    amount: int = 0  # of the effect: cards drawn, or seats skipped
    penalty_kind: str | None = None  # penalties of one kind stack
    numbers: tuple[int, ...] = ()  # what a number card can count as
    wild: bool = False  # goes on any card
    names_color: bool = False
    limited: bool = False  # playing it while holding the color in force is a bluff
    color: Color | None = None
    card: Card = ""  # how it is written


def shown(card: Card, side: Side) -> Card:
    """The one face of ``card`` that is on ``side``.

    >>> shown("R1/P3", "light"), shown("R1/P3", "dark"), shown("G7", "light")
    ('R1', 'P3', 'G7')
    """
    return card.partition("/")[0 if side == "light" else 2]


def shown_in_order(cards: Iterable[Card], side: Side) -> Cards:
    """Sorted by the faces shown, since any other order would tell of the rest.

    >>> shown_in_order(["R1/T9", "G2/P3"], "dark")
    ('P3', 'T9')
    """
    return in_order([shown(card, side) for card in cards])


def other_side(side: Side) -> Side:
    return "dark" if side == "light" else "light"


def in_order(cards: Iterable[Card]) -> Cards:
    """
    >>> in_order(["W4", "W", "B1", "RR", "RS", "R10", "R7"])
    ('R7', 'R10', 'RS', 'RR', 'B1', 'W', 'W4')
    """
    return tuple(sorted(cards, key=_position))


def without(cards: Cards, card: Card) -> Cards:
    """Remove the first copy of ``card``."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]


# Stored hands are in this order, so what is here must keep its place.
_COLOR_ORDER = "".join(INITIALS.values()) + "W"
_LETTER_ORDER = ("", "S", "R", "D", "J", "Q", "K", "A")


@cache
def _position(card: Card) -> str:
    """A key that sorts by color, then by number, then by letter."""
    symbol = shown(card, "light")[1:]
    letter = _LETTER_ORDER.index(symbol) if symbol in _LETTER_ORDER else len(_LETTER_ORDER)
    rank = f"0{int(symbol):02}" if symbol.isdigit() else f"{letter}"
    return f"{_COLOR_ORDER.find(card[0]):02}{rank:<3}{card}"
