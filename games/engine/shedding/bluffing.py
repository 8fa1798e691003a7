"""Limited cards, such as the Wild Draw Four: what a bluff is, and the challenge."""

from games.engine.cards import Card
from games.engine.draft import Draft
from games.engine.events import Challenged, DrawReason
from games.engine.refusals import Refusal
from games.engine.shedding import naming_colors, penalties
from games.engine.state import State
from games.engine.table.turn_order import give_turn, give_turn_after

FAILED_CHALLENGE_CARDS = 2


def is_bluff(state: State, seat: int, card: Card) -> bool:
    """Is ``card`` limited, and would it now come from a hand that holds the color in force?"""
    return state.faces[card].limited and naming_colors.count_held(state, seat, state.color) > 0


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
    draft.emit(Challenged(seat, penalty.suspect, penalty.bluff, penalty.suspect_hand, draft.state.side))
    if penalty.bluff:
        penalties.pay(draft, penalty.suspect, penalty, DrawReason.BLUFF)
        give_turn(draft, seat)
    else:
        penalties.pay(draft, seat, penalty, DrawReason.FAILED_CHALLENGE, extra=FAILED_CHALLENGE_CARDS)
        give_turn_after(draft, seat)
