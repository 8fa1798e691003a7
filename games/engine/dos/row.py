"""The row: filling it, and which cards match a card in it."""

from collections.abc import Sequence
from itertools import product

from games.engine.cards import Face
from games.engine.draft import Draft
from games.engine.events import RowFilled
from games.engine.table import piles

ROW_SIZE = 2


def fill(draft: Draft) -> None:
    if cards := piles.next_cards(draft, max(ROW_SIZE - len(draft.state.row), 0)):
        draft.emit(RowFilled(cards))


def adds_up(in_row: Face, played: Sequence[Face]) -> bool:
    return any(sum(numbers) in in_row.numbers for numbers in product(*(face.numbers for face in played)))


def earns_bonus(in_row: Face, played: Sequence[Face]) -> bool:
    """Can all of the cards be of one color? One without a color can be of any."""
    return len({face.color for face in (in_row, *played) if face.color}) <= 1
