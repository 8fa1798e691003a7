"""What Draw Two and Wild Draw Four cost the next seat, and when that is paid."""

from games.engine.draft import Draft
from games.engine.events import DrawReason, PenaltyKind, PenaltyRaised
from games.engine.rules import stacking
from games.engine.rules.piles import draw_cards

_CARDS: dict[PenaltyKind, int] = {"draw_two": 2, "draw_four": 4}


def add(draft: Draft, seat: int, kind: PenaltyKind, *, bluff: bool = False) -> int:
    """Put a penalty, on top of any pending one, on the seat after ``seat``. Return whose turn it is."""
    state = draft.state
    cards = _CARDS[kind] + (state.penalty.count if state.penalty else 0)
    challengeable = kind == "draw_four" and state.rules.draw_four == "challenge"
    if challengeable:
        return _impose(
            draft, seat, PenaltyRaised(state.after(seat), cards, kind, seat, bluff, state.hands[seat])
        )
    return _impose(draft, seat, _unchallengeable(state.after(seat), cards, kind))


def pass_on(draft: Draft, seat: int) -> int:
    """Move a pending penalty, if there is one, to the next seat. Return whose turn it is."""
    pending, victim = draft.state.penalty, draft.state.after(seat)
    return _impose(draft, seat, _unchallengeable(victim, pending.count, pending.kind)) if pending else victim


def accept(draft: Draft, penalty: PenaltyRaised) -> None:
    draw_cards(draft, penalty.seat, penalty.count, DrawReason.PENALTY)
    draft.give_turn_after(penalty.seat)


def _unchallengeable(victim: int, cards: int, kind: PenaltyKind) -> PenaltyRaised:
    return PenaltyRaised(victim, cards, kind, suspect=None, bluff=False, suspect_hand=())


def _impose(draft: Draft, seat: int, penalty: PenaltyRaised) -> int:
    state = draft.state
    answerable = penalty.suspect is not None or stacking.options_allow_answers(state.rules)
    was_last_card = not state.hands[seat]
    if answerable and not was_last_card:
        draft.emit(penalty)
        return penalty.seat
    draw_cards(draft, penalty.seat, penalty.count, DrawReason.PENALTY)
    return state.after(penalty.seat)
