"""What a penalty card costs its victim, and when that is paid."""

from games.engine.cards import Effect, Face
from games.engine.draft import Draft
from games.engine.events import DrawReason, PenaltyKind, PenaltyRaised
from games.engine.shedding import stacking
from games.engine.state import State
from games.engine.table import piles
from games.engine.table.turn_order import give_turn_after


def grown_by(state: State, face: Face, victim: int) -> PenaltyRaised:
    """The penalty of ``face`` on top of any pending one."""
    assert face.penalty_kind is not None
    pending = state.penalty.count if state.penalty else 0
    return _unchallengeable(victim, pending + face.amount, face.penalty_kind)


def add(draft: Draft, seat: int, face: Face, victim: int, *, bluff: bool) -> int:
    """Put the penalty of the card that ``seat`` played on ``victim``. Return whose turn it is."""
    state = draft.state
    penalty = grown_by(state, face, victim)
    if face.limited and state.rules.draw_four == "challenge":
        penalty = PenaltyRaised(victim, penalty.count, penalty.kind, seat, bluff, state.hands[seat])
    return _impose(draft, seat, penalty)


def pass_on(draft: Draft, seat: int) -> int:
    """Move a pending penalty, if there is one, to the next seat. Return whose turn it is."""
    pending, victim = draft.state.penalty, draft.state.after(seat)
    return _impose(draft, seat, _unchallengeable(victim, pending.count, pending.kind)) if pending else victim


def accept(draft: Draft, penalty: PenaltyRaised) -> None:
    pay(draft, penalty.seat, penalty, DrawReason.PENALTY)
    give_turn_after(draft, penalty.seat)


def pay(draft: Draft, seat: int, penalty: PenaltyRaised, reason: DrawReason, *, extra: int = 0) -> None:
    until_color = draft.state.rules.box.penalties[penalty.kind].effect == Effect.DRAW_COLOR
    count = piles.count_until_color(draft, seat) if until_color else penalty.count
    piles.draw_cards(draft, seat, count + extra, reason)


def _unchallengeable(victim: int, cards: int, kind: PenaltyKind) -> PenaltyRaised:
    return PenaltyRaised(victim, cards, kind, suspect=None, bluff=False, suspect_hand=())


def _impose(draft: Draft, seat: int, penalty: PenaltyRaised) -> int:
    state = draft.state
    answerable = penalty.suspect is not None or stacking.can_be_answered(state.rules, penalty.kind)
    was_last_card = not state.hands[seat]
    if answerable and not was_last_card:
        draft.emit(penalty)
        return penalty.seat
    pay(draft, penalty.seat, penalty, DrawReason.PENALTY)
    return draft.state.after(penalty.seat)
