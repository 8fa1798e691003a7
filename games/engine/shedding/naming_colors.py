"""Naming the color for a wild that came without one: turned up, shown by a Flip, or a roulette."""

from games.engine.cards import Color, Effect
from games.engine.draft import Draft
from games.engine.events import ColorChosen, DrawReason
from games.engine.refusals import Refusal
from games.engine.state import State
from games.engine.table import piles
from games.engine.table.turn_order import give_turn_after


def is_awaited(state: State) -> bool:
    return state.color is None and bool(state.colors)


def check_color(state: State, color: Color | None) -> Refusal | None:
    if color is None:
        return Refusal.COLOR_REQUIRED
    return None if color in state.colors else Refusal.COLOR_NOT_IN_PLAY


def count_held(state: State, seat: int, color: Color | None) -> int:
    """Count the cards printed in ``color``."""
    faces = state.faces
    return sum(faces[card].color == color for card in state.hands[seat]) if color else 0


def choose(draft: Draft, seat: int, color: Color) -> None:
    state = draft.state
    draft.emit(ColorChosen(seat, color))
    if state.progress.has_flipped:
        give_turn_after(draft, seat)
    elif state.faces[state.discard[-1]].effect == Effect.ROULETTE:
        piles.draw_cards(draft, seat, piles.count_until_color(draft, seat), DrawReason.ROULETTE)
        give_turn_after(draft, seat)
