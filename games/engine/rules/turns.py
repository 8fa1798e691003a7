"""A turn: who may move, and which rule judges and carries out each kind of move."""

from collections.abc import Iterator
from itertools import product

from games.engine.cards import Color, in_order, is_wild
from games.engine.commands import Challenge, ChooseColor, Draw, Pass, Play, TurnMove
from games.engine.draft import Draft
from games.engine.events import ColorChosen
from games.engine.refusals import Refusal
from games.engine.rules import draw_four, drawing, effects, jump_in, playing, uno_call
from games.engine.state import State


def check(state: State, seat: int, move: TurnMove) -> Refusal | None:
    if seat != state.turn and not jump_in.allows(state, move):
        return Refusal.NOT_YOUR_TURN
    if uno_call.holds_up_play(state):
        return Refusal.UNO_WINDOW_OPEN
    if state.color is None:
        return None if isinstance(move, ChooseColor) else Refusal.CHOOSE_COLOR_FIRST
    match move:
        case Play():
            return playing.check_play(state, seat, move)
        case Draw():
            return drawing.check_draw(state, seat)
        case Pass():
            return drawing.check_pass(state, seat)
        case Challenge():
            return draw_four.check_challenge(state)
        case ChooseColor():
            return Refusal.COLOR_ALREADY_CHOSEN


def take(draft: Draft, seat: int, move: TurnMove) -> None:
    uno_call.close(draft)  # Over days, the next move is what ends a window.
    match move:
        case Play():
            playing.play(draft, seat, move)
        case Draw():
            drawing.draw(draft, seat)
        case Pass():
            drawing.pass_turn(draft, seat)
        case Challenge():
            draw_four.challenge(draft, seat)
        case ChooseColor():
            draft.emit(ColorChosen(seat, move.color))


def allowed(state: State, seat: int) -> list[TurnMove]:
    if seat != state.turn and not state.rules.jump_in:
        return []
    return [move for move in _candidates(state, seat) if check(state, seat, move) is None]


def _candidates(state: State, seat: int) -> Iterator[TurnMove]:
    for card in in_order(set(state.hands[seat])):
        colors = list(Color) if is_wild(card) else [None]
        targets = state.seats if effects.needs_target(effects.effect_if_played(state, seat, card)) else [None]
        yield from (Play(card, color, target) for color, target in product(colors, targets))
    yield from (Draw(), Pass(), Challenge())
    yield from map(ChooseColor, Color)
