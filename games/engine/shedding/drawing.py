"""Drawing instead of playing, and the options that vary it."""

from games.engine.draft import Draft
from games.engine.events import DrawReason, Passed
from games.engine.refusals import Refusal
from games.engine.shedding import matching, penalties
from games.engine.state import State
from games.engine.table import piles, scoring
from games.engine.table.turn_order import give_turn_after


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
    rules = draft.state.rules.in_force
    count = _count_until_playable(draft, seat) if rules.draw_until_playable else 1
    piles.draw_cards(draft, seat, count, DrawReason.TURN)
    state = draft.state
    if state.empty_draws == len(state.seats_in):
        scoring.end_blocked_round(draft)
    elif not state.drawn or not rules.play_drawn:
        give_turn_after(draft, seat)


def pass_turn(draft: Draft, seat: int) -> None:
    draft.emit(Passed(seat))
    give_turn_after(draft, seat)


def _check_forced_play(state: State, seat: int) -> Refusal | None:
    if not state.rules.in_force.force_play:
        return None
    choices = (state.drawn,) if state.drawn else state.hands[seat]
    can_play = any(matching.check_held_card(state, seat, card) is None for card in choices)
    return Refusal.MUST_PLAY if can_play else None


def _count_until_playable(draft: Draft, seat: int) -> int:
    state = draft.state
    return piles.count_until(draft, seat, lambda card: matching.check_card(state, seat, card) is None)
