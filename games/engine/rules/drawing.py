"""Drawing instead of playing, and the options that vary it."""

from games.engine.draft import Draft
from games.engine.events import DrawReason, Passed
from games.engine.refusals import Refusal
from games.engine.rules import matching, penalties, piles, scoring
from games.engine.state import State


def check_draw(state: State, seat: int) -> Refusal | None:
    if state.penalty:
        return None
    if state.drawn:
        return Refusal.ALREADY_DRAWN
    return _check_forced_play(state, seat)


def check_pass(state: State, seat: int) -> Refusal | None:
    if state.penalty:
        return Refusal.PENALTY_PENDING
    if not state.drawn:
        return Refusal.DRAW_FIRST
    return _check_forced_play(state, seat)


def draw(draft: Draft, seat: int) -> None:
    if draft.state.penalty:
        penalties.accept(draft, draft.state.penalty)
        return
    count = _count_until_playable(draft, seat) if draft.state.rules.draw_until_playable else 1
    piles.draw_cards(draft, seat, count, DrawReason.TURN)
    state = draft.state
    if state.empty_draws == len(state.seats):
        scoring.end_blocked_round(draft)
    elif not state.drawn or not state.rules.play_drawn:
        draft.give_turn_after(seat)


def pass_turn(draft: Draft, seat: int) -> None:
    draft.emit(Passed(seat))
    draft.give_turn_after(seat)


def _check_forced_play(state: State, seat: int) -> Refusal | None:
    choices = (state.drawn,) if state.drawn else state.hands[seat]
    if state.rules.force_play and any(matching.is_playable(state, seat, card) for card in choices):
        return Refusal.MUST_PLAY
    return None


def _count_until_playable(draft: Draft, seat: int) -> int:
    if _depth_of_first_playable(draft.state, seat) is None:
        piles.refill(draft)
    return _depth_of_first_playable(draft.state, seat) or len(draft.state.draw_pile)


def _depth_of_first_playable(state: State, seat: int) -> int | None:
    pile = enumerate(state.draw_pile, start=1)
    return next((depth for depth, card in pile if matching.is_playable(state, seat, card)), None)
