"""Cards, written as a color's initial and a symbol (``R7``, ``GS``), or as a wild (``W4``)."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


class Face(NamedTuple):
    """What is printed on a card. A wild has no color."""

    color: Color | None
    symbol: str
    points: int


WILD = "W"
WILD_DRAW_FOUR = "W4"
WILD_SHUFFLE_HANDS = "WS"
CUSTOM_WILDS = ("WC1", "WC2", "WC3")

_COLORED_POINTS = {str(number): number for number in range(10)} | {"S": 20, "R": 20, "D": 20}
_WILD_POINTS = {WILD: 50, WILD_DRAW_FOUR: 50, WILD_SHUFFLE_HANDS: 40} | dict.fromkeys(CUSTOM_WILDS, 40)

FACES: dict[Card, Face] = {
    color[0].upper() + symbol: Face(color, symbol, points)
    for color in Color
    for symbol, points in _COLORED_POINTS.items()
} | {card: Face(None, card, points) for card, points in _WILD_POINTS.items()}

_SORT_ORDER = {card: position for position, card in enumerate(FACES)}


def is_wild(card: Card) -> bool:
    return FACES[card].color is None


def is_number(card: Card) -> bool:
    return FACES[card].symbol.isdigit()


def points_of(cards: Iterable[Card]) -> int:
    """
    >>> points_of(["G9", "RS", "W4"])
    79
    """
    return sum(FACES[card].points for card in cards)


def count_color(cards: Iterable[Card], color: Color | None) -> int:
    """Count the cards printed in ``color``. Wilds never count."""
    return sum(color is not None and FACES[card].color == color for card in cards)


def commonest_color(cards: Cards) -> Color:
    """
    >>> commonest_color(("B1", "G2", "B3", "W"))
    <Color.BLUE: 'blue'>
    """
    return max(Color, key=lambda color: count_color(cards, color))


def in_order(cards: Iterable[Card]) -> Cards:
    """
    >>> in_order(["W", "B1", "RS", "R7"])
    ('R7', 'RS', 'B1', 'W')
    """
    return tuple(sorted(cards, key=_SORT_ORDER.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    """Remove one copy of ``card``."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]
