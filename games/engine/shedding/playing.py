"""Playing a card."""

from games.engine.cards import Effect
from games.engine.commands import Play
from games.engine.draft import Draft
from games.engine.events import CardPlayed, SeatWentOut, TurnBegan
from games.engine.refusals import Refusal
from games.engine.shedding import bluffing, effects, matching, moving_hands, naming_colors, runs
from games.engine.state import State
from games.engine.table import scoring, time_limit, uno_call
from games.engine.table.turn_order import give_turn


def check_play(state: State, seat: int, move: Play) -> Refusal | None:
    if move.card not in state.hand_of(seat):
        return Refusal.CARD_NOT_HELD
    if refusal := time_limit.check_may_play(state, seat):
        return refusal
    if seat == state.turn and state.drawn and state.faces[state.drawn].card != move.card:
        return Refusal.ONLY_DRAWN_CARD
    if refusal := matching.check_held_card(state, seat, move.card):
        return refusal
    face = state.faces[move.card]
    if move.more and (refusal := runs.check_promise(state, seat, face)):
        return refusal
    if face.names_color and (refusal := naming_colors.check_color(state, move.color)):
        return refusal
    is_aimed = effects.effect_if_played(state, seat, face, more=move.more) in effects.AIMED
    if is_aimed and (move.target == seat or move.target not in state.seats_in):
        return Refusal.TARGET_REQUIRED
    return None


def play(draft: Draft, seat: int, move: Play) -> None:
    before = draft.state
    face = before.faces[move.card]
    held_longest = before.hands[seat][before.hand_of(seat).index(move.card)]
    effect = effects.effect_if_played(before, seat, face, more=move.more)
    target = move.target if effect in effects.AIMED else None
    color = move.color if face.names_color else face.color
    jumps_in = seat != before.turn

    if jumps_in and move.more:
        draft.emit(TurnBegan(seat))
    draft.emit(CardPlayed(seat, held_longest, color, target, jumps_in, move.more, before.side))
    if move.more:
        runs.go_on(draft, seat, face)
        return
    bluff = bluffing.is_bluff(before, seat, move.card)
    turn = effects.apply(draft, effect, effects.Cause(seat, face, seat if target is None else target, bluff))
    _end_turn(draft, seat, effect, turn, called=move.uno)


def _end_turn(draft: Draft, seat: int, effect: Effect, turn: int, *, called: bool) -> None:
    state = draft.state
    if not state.hands[seat] and seat not in state.out:
        if not state.rules.play_on:
            scoring.end_round(draft, winner=seat)
            return
        draft.emit(SeatWentOut(seat))
    elif effect not in moving_hands.EFFECTS:
        uno_call.at_end_of_turn(draft, seat, called=called)
    # Whoever flips a wild into view names its color first.
    if not (effect == Effect.FLIP and naming_colors.is_awaited(state) and state.hands[seat]):
        give_turn(draft, turn)
