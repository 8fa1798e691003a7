"""What each card does once it is on the pile."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine.cards import Effect, Face
from games.engine.draft import Draft
from games.engine.events import CardsDiscarded, DirectionChanged, DrawReason, SeatSkipped
from games.engine.shedding import flipping, moving_hands, penalties, stacking
from games.engine.state import State
from games.engine.table.piles import draw_cards

AIMED = frozenset({Effect.SWAP_HANDS, Effect.TARGET_DRAWS})


class Cause(NamedTuple):
    seat: int
    face: Face
    target: int  # the player's own seat when the card aims at nobody
    bluff: bool


def effect_if_played(state: State, seat: int, face: Face, *, more: bool = False) -> Effect:
    is_last_card = len(state.hands[seat]) == 1
    if more or (is_last_card and face.effect in moving_hands.EFFECTS):
        return Effect.NONE
    return stacking.DEFLECTIONS.get(face.effect, face.effect) if state.penalty else face.effect


def apply(draft: Draft, effect: Effect, cause: Cause) -> int:
    """Carry out ``effect`` and return whose turn it is."""
    turn = _EFFECTS[effect](draft, cause)
    return draft.state.after(cause.seat) if turn is None else turn


def _skip(draft: Draft, cause: Cause) -> int:
    skipped = min(cause.face.amount, len(draft.state.seats_in) - 1)
    for steps in range(1, skipped + 1):
        draft.emit(SeatSkipped(draft.state.after(cause.seat, steps)))
    return draft.state.after(cause.seat, skipped + 1)


def _reverse(draft: Draft, cause: Cause) -> int:
    draft.emit(DirectionChanged(-1 if draft.state.direction == 1 else 1))
    return cause.seat if len(draft.state.seats_in) == 2 else draft.state.after(cause.seat)


def _penalty(draft: Draft, cause: Cause) -> int:
    return penalties.add(draft, cause.seat, cause.face, draft.state.after(cause.seat), bluff=cause.bluff)


def _reverse_penalty(draft: Draft, cause: Cause) -> int:
    """It falls on whoever a Reverse gives the turn to, but never on a seat that it has just emptied."""
    next_on_turn = _reverse(draft, cause)
    victim = next_on_turn if draft.state.hands[cause.seat] else draft.state.after(cause.seat)
    return penalties.add(draft, cause.seat, cause.face, victim, bluff=cause.bluff)


def _return_penalty(draft: Draft, cause: Cause) -> int:
    _reverse(draft, cause)
    return penalties.pass_on(draft, cause.seat)


def _target_draws(draft: Draft, cause: Cause) -> None:
    draw_cards(draft, cause.target, cause.face.amount, DrawReason.CARD_EFFECT)


def _everyone_draws(draft: Draft, cause: Cause) -> None:
    state = draft.state
    for steps in range(1, len(state.seats_in)):
        draw_cards(draft, state.after(cause.seat, steps), cause.face.amount, DrawReason.CARD_EFFECT)


def _discard_all(draft: Draft, cause: Cause) -> None:
    state = draft.state
    if cards := tuple(card for card in state.hands[cause.seat] if state.faces[card].color == state.color):
        draft.emit(CardsDiscarded(cause.seat, cards, state.side))


# Each returns whose turn it is, or None when play simply moves on.
_EFFECTS: dict[Effect, Callable[[Draft, Cause], int | None]] = {
    Effect.NONE: lambda draft, cause: None,
    Effect.SKIP: _skip,
    Effect.SKIP_EVERYONE: lambda draft, cause: cause.seat,
    Effect.REVERSE: _reverse,
    Effect.PENALTY: _penalty,
    Effect.REVERSE_PENALTY: _reverse_penalty,
    Effect.DRAW_COLOR: _penalty,
    Effect.PASS_PENALTY: lambda draft, cause: penalties.pass_on(draft, cause.seat),
    Effect.RETURN_PENALTY: _return_penalty,
    Effect.TARGET_DRAWS: _target_draws,
    Effect.EVERYONE_DRAWS: _everyone_draws,
    Effect.ROULETTE: lambda draft, cause: None,  # It leaves no color, and the next seat has to name one.
    Effect.SWAP_HANDS: lambda draft, cause: moving_hands.swap(draft, cause.seat, cause.target),
    Effect.ROTATE_HANDS: lambda draft, cause: moving_hands.rotate(draft, cause.seat),
    Effect.SHUFFLE_HANDS: lambda draft, cause: moving_hands.shuffle(draft, cause.seat),
    Effect.DISCARD_ALL: _discard_all,
    Effect.FLIP: lambda draft, cause: flipping.flip(draft, cause.seat),
}
