"""What each card does once it is on the pile."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.deck import Effect, effect_of
from games.engine.draft import Draft
from games.engine.events import DirectionChanged, DrawReason, SeatSkipped
from games.engine.rules import moving_hands, penalties
from games.engine.rules.piles import draw_cards
from games.engine.state import State


class Cause(NamedTuple):
    seat: int
    target: int  # the player's own seat when the card aims at nobody
    bluff: bool


def effect_if_played(state: State, seat: int, card: Card) -> Effect:
    effect = effect_of(card, state.rules)
    is_last_card = len(state.hands[seat]) == 1
    return Effect.NONE if is_last_card and effect in moving_hands.EFFECTS else effect


def needs_target(effect: Effect) -> bool:
    return effect in (Effect.SWAP_HANDS, Effect.TARGET_DRAWS_TWO)


def apply(draft: Draft, effect: Effect, cause: Cause) -> int:
    """Carry out ``effect`` and return whose turn it is."""
    turn = _EFFECTS[effect](draft, cause)
    return draft.state.after(cause.seat) if turn is None else turn


def _skip(draft: Draft, cause: Cause) -> int:
    draft.emit(SeatSkipped(draft.state.after(cause.seat)))
    return draft.state.after(cause.seat, 2)


def _reverse(draft: Draft, cause: Cause) -> int | None:
    draft.emit(DirectionChanged(-1 if draft.state.direction == 1 else 1))
    return cause.seat if len(draft.state.seats) == 2 else None


def _everyone_draws_two(draft: Draft, cause: Cause) -> None:
    for steps in draft.state.seats[1:]:
        draw_cards(draft, draft.state.after(cause.seat, steps), 2, DrawReason.CARD_EFFECT)


# Each returns whose turn it is, or None when play simply moves on.
_EFFECTS: dict[Effect, Callable[[Draft, Cause], int | None]] = {
    Effect.NONE: lambda draft, cause: None,
    Effect.SKIP: _skip,
    Effect.REVERSE: _reverse,
    Effect.DRAW_TWO: lambda draft, cause: penalties.add(draft, cause.seat, "draw_two"),
    Effect.DRAW_FOUR: lambda draft, cause: penalties.add(draft, cause.seat, "draw_four", bluff=cause.bluff),
    Effect.PASS_PENALTY: lambda draft, cause: penalties.pass_on(draft, cause.seat),
    Effect.SWAP_HANDS: lambda draft, cause: moving_hands.swap(draft, cause.seat, cause.target),
    Effect.ROTATE_HANDS: lambda draft, cause: moving_hands.rotate(draft, cause.seat),
    Effect.SHUFFLE_HANDS: lambda draft, cause: moving_hands.shuffle(draft, cause.seat),
    Effect.TARGET_DRAWS_TWO: lambda draft, cause: draw_cards(draft, cause.target, 2, DrawReason.CARD_EFFECT),
    Effect.EVERYONE_DRAWS_TWO: _everyone_draws_two,
    Effect.SKIP_EVERYONE: lambda draft, cause: cause.seat,
}
