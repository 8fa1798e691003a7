"""The classic cards, which are all that the model knows."""

from collections.abc import Iterable

from games.engine.cards import Card
from games.engine.editions.classic import CLASSIC

FACES = CLASSIC.printed
CLASSIC_COLORS = CLASSIC.colors["light"]


def is_number(card: Card) -> bool:
    return bool(FACES[card].numbers)


def points_of(cards: Iterable[Card]) -> int:
    return sum(FACES[card].points for card in cards)
