"""Turning the whole table over."""

from games.engine.cards import other_side
from games.engine.draft import Draft
from games.engine.events import TableFlipped


def flip(draft: Draft, seat: int | None) -> None:
    """The oldest discard comes to the top, and has no effect."""
    state = draft.state
    side, top = other_side(state.side), state.discard[0]
    draft.emit(TableFlipped(seat, side, top, state.rules.box.faces[side][top].color, state.hands))
