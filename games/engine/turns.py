"""A turn: what holds in every edition, and handing the rest to the rules for the edition's layout."""

from collections.abc import Iterator
from typing import Any, Protocol

from msgspec.structs import replace

from games.engine.commands import ChooseColor, MatchRow, Place, Play, TurnMove
from games.engine.dos import turns as row_turns
from games.engine.draft import Draft
from games.engine.options import Rules
from games.engine.refusals import Refusal
from games.engine.shedding import jump_in
from games.engine.shedding import turns as pile_turns
from games.engine.state import State
from games.engine.table import uno_call


class Layout(Protocol):
    """A module with the rules of a turn. It is only ever handed moves of its own ``MOVES``."""

    MOVES: tuple[type, ...]
    CALLING_MOVES: tuple[type, ...]  # those on which a turn can end with the call due

    def open_play(self, draft: Draft) -> None: ...
    def check(self, state: State, seat: int, move: Any) -> Refusal | None: ...
    def take(self, draft: Draft, seat: int, move: Any) -> None: ...
    def candidates(self, state: State, seat: int) -> Iterator[TurnMove]: ...
    def harshness(self, state: State, seat: int, move: Any) -> tuple[bool, ...]: ...


_LAYOUTS: dict[str, Layout] = {"pile": pile_turns, "row": row_turns}


def layout_of(rules: Rules) -> Layout:
    return _LAYOUTS[rules.box.layout]


def check_belongs(state: State, move: TurnMove) -> Refusal | None:
    """Refuse a move, a card or a color that this edition does not have."""
    box = state.rules.box
    if not isinstance(move, layout_of(state.rules).MOVES):
        return Refusal.FOREIGN_MOVE
    cards = [move.card] if isinstance(move, Play | Place | MatchRow) else []
    cards += move.cards if isinstance(move, MatchRow) else ()
    if any(card not in box.printed for card in cards):
        return Refusal.FOREIGN_CARD
    if isinstance(move, ChooseColor) or (isinstance(move, Play) and box.printed[move.card].names_color):
        is_known = move.color is None or any(move.color in colors for colors in box.colors.values())
        return None if is_known else Refusal.FOREIGN_COLOR
    return None


def check(state: State, seat: int, move: TurnMove) -> Refusal | None:
    if seat != state.turn and not jump_in.allows(state, move):
        return Refusal.NOT_YOUR_TURN
    if uno_call.holds_up_play(state):
        return Refusal.UNO_WINDOW_OPEN
    return layout_of(state.rules).check(state, seat, move)


def take(draft: Draft, seat: int, move: TurnMove) -> None:
    uno_call.close(draft)  # Over days, the next move is what ends a window.
    layout_of(draft.state.rules).take(draft, seat, move)


def allowed(state: State, seat: int) -> list[TurnMove]:
    if uno_call.holds_up_play(state) or (seat != state.turn and not state.rules.jump_in):
        return []
    layout = layout_of(state.rules)
    moves = [move for move in layout.candidates(state, seat) if layout.check(state, seat, move) is None]
    return moves if seat == state.turn else [move for move in moves if jump_in.allows(state, move)]


def mildest(state: State, seat: int) -> TurnMove:
    """The move that is made for a seat whose clock has run out."""
    layout = layout_of(state.rules)
    move = min(allowed(state, seat), key=lambda move: layout.harshness(state, seat, move))
    return with_call(state.rules, move)


def with_call(rules: Rules, move: TurnMove) -> TurnMove:
    """``move`` with the call, if it is of a kind that may need one."""
    return replace(move, uno=True) if isinstance(move, layout_of(rules).CALLING_MOVES) else move
