"""Playing a card."""

from games.engine.cards import FACES, is_wild
from games.engine.commands import Play
from games.engine.draft import Draft
from games.engine.events import CardPlayed, TurnBegan
from games.engine.refusals import Refusal
from games.engine.rules import draw_four, effects, matching, moving_hands, scoring, uno_call
from games.engine.state import State


def check_play(state: State, seat: int, move: Play) -> Refusal | None:
    if move.card not in state.hands[seat]:
        return Refusal.CARD_NOT_HELD
    if seat == state.turn and state.drawn not in (None, move.card):
        return Refusal.ONLY_DRAWN_CARD
    if refusal := matching.check_card(state, seat, move.card):
        return refusal
    if is_wild(move.card) and move.color is None:
        return Refusal.COLOR_REQUIRED
    aims_at_another_seat = move.target in state.seats and move.target != seat
    if effects.needs_target(effects.effect_if_played(state, seat, move.card)) and not aims_at_another_seat:
        return Refusal.TARGET_REQUIRED
    return None


def play(draft: Draft, seat: int, move: Play) -> None:
    before = draft.state
    effect = effects.effect_if_played(before, seat, move.card)
    target = move.target if effects.needs_target(effect) else None
    color = FACES[move.card].color or move.color
    assert color is not None

    draft.emit(CardPlayed(seat, move.card, color, target, jump_in=seat != before.turn))
    cause = effects.Cause(
        seat, seat if target is None else target, draw_four.is_bluff(before, seat, move.card)
    )
    turn = effects.apply(draft, effect, cause)

    cards_left = len(draft.state.hands[seat])
    if cards_left == 0:
        scoring.end_round(draft, winner=seat)
        return
    if cards_left == 1 and effect not in moving_hands.EFFECTS:
        uno_call.down_to_one_card(draft, seat, called=move.uno)
    draft.emit(TurnBegan(turn))
