"""The Wild Draw Four: what a bluff is, and the challenge."""

from games.engine.cards import WILD_DRAW_FOUR, Card, count_color
from games.engine.draft import Draft
from games.engine.events import Challenged, DrawReason, TurnBegan
from games.engine.refusals import Refusal
from games.engine.rules.piles import draw_cards
from games.engine.state import State

FAILED_CHALLENGE_CARDS = 2


def is_bluff(state: State, seat: int, card: Card) -> bool:
    """Would playing ``card`` now be a Wild Draw Four from a hand that holds the color in force?"""
    return card == WILD_DRAW_FOUR and count_color(state.hands[seat], state.color) > 0


def forbids(state: State, seat: int, card: Card) -> bool:
    return state.rules.draw_four == "strict" and is_bluff(state, seat, card)


def check_challenge(state: State) -> Refusal | None:
    if state.penalty is None or state.penalty.suspect is None:
        return Refusal.NOTHING_TO_CHALLENGE
    return None


def challenge(draft: Draft, seat: int) -> None:
    penalty = draft.state.penalty
    assert penalty is not None
    assert penalty.suspect is not None
    draft.emit(Challenged(seat, penalty.suspect, penalty.bluff, penalty.suspect_hand))
    if penalty.bluff:
        draw_cards(draft, penalty.suspect, penalty.count, DrawReason.BLUFF)
        draft.emit(TurnBegan(seat))
    else:
        draw_cards(draft, seat, penalty.count + FAILED_CHALLENGE_CARDS, DrawReason.FAILED_CHALLENGE)
        draft.give_turn_after(seat)
