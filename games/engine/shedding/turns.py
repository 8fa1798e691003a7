"""A turn at a pile: which rule judges and carries out each kind of move."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import TypeAlias, get_args

from games.engine.cards import Card, Color, in_order
from games.engine.commands import Challenge, ChooseColor, Draw, Pass, Play
from games.engine.draft import Draft
from games.engine.refusals import Refusal
from games.engine.shedding import bluffing, drawing, effects, matching, naming_colors, playing
from games.engine.shedding.opening import open_play as open_play
from games.engine.state import State

PileMove: TypeAlias = Play | Draw | Pass | Challenge | ChooseColor

MOVES: tuple[type, ...] = get_args(PileMove)
CALLING_MOVES: tuple[type, ...] = (Play,)
_WITHOUT_A_CARD = (Draw(), Pass(), Challenge())


def check(state: State, seat: int, move: PileMove) -> Refusal | None:
    if naming_colors.is_awaited(state):
        if not isinstance(move, ChooseColor):
            return Refusal.CHOOSE_COLOR_FIRST
        return naming_colors.check_color(state, move.color)
    match move:
        case Play():
            return playing.check_play(state, seat, move)
        case _ if state.progress.in_run:
            return Refusal.RUN_UNFINISHED
        case Draw():
            return drawing.check_draw(state, seat)
        case Pass():
            return drawing.check_pass(state, seat)
        case Challenge():
            return bluffing.check_challenge(state)
        case ChooseColor():
            return Refusal.COLOR_ALREADY_CHOSEN


def take(draft: Draft, seat: int, move: PileMove) -> None:
    match move:
        case Play():
            playing.play(draft, seat, move)
        case Draw():
            drawing.draw(draft, seat)
        case Pass():
            drawing.pass_turn(draft, seat)
        case Challenge():
            bluffing.challenge(draft, seat)
        case ChooseColor():
            naming_colors.choose(draft, seat, move.color)


def candidates(state: State, seat: int) -> Iterator[PileMove]:
    if naming_colors.is_awaited(state):
        yield from map(ChooseColor, state.colors)
        return
    faces = state.faces
    held = {faces[state.drawn].card} if state.drawn and seat == state.turn else set(state.hand_of(seat))
    for card in in_order([card for card in held if not matching.check_card(state, seat, card)]):
        face = faces[card]
        colors = state.colors if face.names_color else (None,)
        targets = state.seats if effects.effect_if_played(state, seat, face) in effects.AIMED else (None,)
        yield from _plays(card, colors, targets)
        if state.rules.multi_play:
            yield Play(card, more=True)
    yield from _WITHOUT_A_CARD


@cache
def _plays(card: Card, colors: Sequence[Color | None], targets: Sequence[int | None]) -> tuple[Play, ...]:
    return tuple(Play(card, color, target) for color, target in product(colors, targets))


def harshness(state: State, seat: int, move: PileMove) -> tuple[bool, ...]:
    """Rather draw than play, never bluff or start a run if it can be helped, and name the commonest color."""
    commonest = max(
        state.colors, key=lambda color: naming_colors.count_held(state, seat, color), default=None
    )
    is_bold = isinstance(move, Play) and (move.more or bluffing.is_bluff(state, seat, move.card))
    return not isinstance(move, Draw | Pass), is_bold, getattr(move, "color", None) not in (None, commonest)
